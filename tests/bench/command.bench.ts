import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { BuiltSite } from '../../src/build/built-site.ts';
import { assetsOf } from '../../src/build/weights.ts';
import { sum } from '../../src/shared/lists.ts';

const PHONES = 60;
const CONNECTIONS_A_PHONE = 6;
const ROUNDS = 3;
const LESSON = 'en/lessons/sowing.html';

/** Linux keeps the most memory that a process has ever held. */
const peakOf = (pid) =>
  /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1024;

/** Gives the bytes that one phone received. */
async function fetchAll(urls, encoding) {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS_A_PHONE });
  const sizes = await Promise.all(
    urls.map(async (url) => {
      const request = get(url, { agent, headers: { 'Accept-Encoding': encoding } });
      const [response] = await once(request, 'response');
      if (response.statusCode !== 200) throw new Error(`${url} gave ${response.statusCode}`);
      return (await buffer(response)).length;
    }),
  );
  agent.destroy();
  return sum(sizes);
}

async function measure(node, paths, encoding) {
  const command = spawn(node, ['lib/cli/main.js', '--port', '0']);
  try {
    const [top] = /http:\S+/.exec(String(await once(command.stdout, 'data')));
    const urls = paths.map((path) => top + path);
    // Each phone begins at another file, as they do when children are on different pages.
    const phone = (_, index) => {
      const first = Math.floor((index * urls.length) / PHONES);
      return fetchAll([...urls.slice(first), ...urls.slice(0, first)], encoding);
    };
    const start = performance.now();
    let bytes;
    for (let round = 0; round < ROUNDS; round++) {
      [bytes] = await Promise.all(Array.from({ length: PHONES }, phone));
    }
    const seconds = ((performance.now() - start) / ROUNDS / 1000).toFixed(1);
    const megabytes = Math.ceil(peakOf(command.pid) / 1e6);
    return `at most ${megabytes} MB, ${Math.round(bytes / 1000)} KB a phone, ${seconds} s a class`;
  } finally {
    command.kill();
  }
}

/** A class asks the built command for files at the same moment, three times over. */
export default async function classOnALaptop() {
  const node = process.env.OWARE_USERS_NODE ?? process.execPath;
  const site = new BuiltSite('dist');
  const listed = JSON.parse(site.text('en/offline-files.json')).map(({ path }) => path);
  const loads = {
    'One lesson': [LESSON, ...assetsOf(site, LESSON)],
    'Save for offline, with PDFs': listed,
    'The zip': ['oware-lessons.zip'],
  };
  console.log(`${PHONES} phones, ${CONNECTIONS_A_PHONE} connections each, served by ${node}`);
  for (const [name, paths] of Object.entries(loads)) {
    for (const encoding of ['br', 'gzip']) {
      console.log(`${name}, ${encoding}: ${await measure(node, paths, encoding)}`);
    }
  }
}
