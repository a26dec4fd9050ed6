import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fluent/syntax';
import { type Language, LANGUAGES } from '../shared/messages/languages.ts';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

interface Topic {
  readonly ids: string[];
  readonly faults: string[];
}

function readTopic(file: string): Topic {
  if (!existsSync(file)) return { ids: [], faults: [`${file} is missing`] };
  const { body } = parse(readFileSync(file, 'utf8'), {});
  return {
    ids: body.flatMap((entry) => (entry.type === 'Message' ? entry.id.name : [])),
    faults: body
      .filter((entry) => entry.type === 'Junk')
      .map(({ content }) => `${file} cannot be read at "${content.split('\n')[0]}"`),
  };
}

/** Every language must have the same topics with the same messages, and no id may come twice. */
function messageFaults(folder: string): string[] {
  const names = new Set(LANGUAGES.flatMap((language) => namesIn(join(folder, language))));
  const topics = [...names].filter((name) => name.endsWith('.ftl'));
  const firstFiles = new Map<`${Language} ${string}`, string>();

  return topics.flatMap((topic) => {
    const versions = LANGUAGES.map((language) => {
      const file = join(folder, language, topic);
      return { language, file, ...readTopic(file) };
    });
    const everyId = [...new Set(versions.flatMap(({ ids }) => ids))];

    return versions.flatMap(({ language, file, ids, faults }) => {
      if (faults.length > 0) return faults;
      const missing = everyId.filter((id) => !ids.includes(id));
      const repeats = ids.flatMap((id) => {
        const first = firstFiles.get(`${language} ${id}`);
        firstFiles.set(`${language} ${id}`, first ?? file);
        return first ? `${file} repeats the id "${id}" from ${first}` : [];
      });
      return [...missing.map((id) => `${file} lacks the message "${id}"`), ...repeats];
    });
  });
}

const PROSE = LANGUAGES.map((language) => `${language}.mdx`);
const PLAN = ['plan.yaml', ...PROSE.map((name) => `plan.${name}`)];
const LESSON = ['lesson.yaml', 'picture.svg', ...PROSE, ...PLAN];

/** Each folder inside this one must hold all of some files. */
const missingFiles = (folder: string, names: readonly string[]): string[] =>
  namesIn(folder)
    .filter((id) => !id.startsWith('.'))
    .flatMap((id) => names.map((name) => join(folder, id, name)))
    .filter((file) => !existsSync(file))
    .map((file) => `${file} is missing`);

/** What is wrong with the messages, pages and lessons in a content folder, each fault naming its file. */
export const contentFaults = (content: string): string[] => [
  ...messageFaults(join(content, 'messages')),
  ...missingFiles(join(content, 'pages'), PROSE),
  ...missingFiles(join(content, 'lessons'), LESSON),
];
