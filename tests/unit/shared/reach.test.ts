import { expect, test } from 'vitest';
import { reachOf } from '../../../src/shared/reach.ts';

test.each([
  ['device', 'file:///media/stick/ http://localhost:4321 http://127.0.0.1 http://[::1]'],
  [
    'network',
    'http://192.168.1.4:8080 http://10.0.0.2 http://172.20.1.1 http://laptop.local http://school',
  ],
  [
    'anywhere',
    'https://example.org http://172.32.0.1 https://10.example.org https://localhost.example.org',
  ],
])('links that open from: %s', (reach, links) => {
  expect(new Set(links.split(' ').map(reachOf))).toEqual(new Set([reach]));
});
