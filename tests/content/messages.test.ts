import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { readMessages, topicsOf } from '../../src/shared/content/messages.ts';

const source = ['src', 'content']
  .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
  .filter(({ name }) => /\.(ts|astro|mdx|yaml)$/.test(name))
  .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
  .join('\n');

/** An id that is put together, such as `slip-${slip}`, stands for every id of that shape. */
function unsaid(ids: readonly string[], messages: string): string[] {
  const written = new Set([...(source.match(/[\w-]+/g) ?? []), ...referencesIn(messages)]);
  const shapes = Array.from(source.matchAll(/`((?:[a-z\d-]|\$\{[^{}`]*\})+)`/g), ([, id = '']) =>
    id.replace(/\$\{[^}]*\}/g, '.+'),
  ).filter((shape) => /[a-z]/.test(shape));
  const composed = new RegExp(`^(${shapes.join('|')})$`);
  return ids.filter((id) => !written.has(id) && !composed.test(id));
}

const referencesIn = (messages: string): string[] => messages.match(/(?<=\{ )[\w-]+(?= \})/g) ?? [];

test('something says every message', () => {
  const messages = readMessages('en', topicsOf('en'));
  const ids = new FluentResource(messages).body.map(({ id }) => id);
  expect(unsaid([...ids, 'nobody-says-this'], messages)).toEqual(['nobody-says-this']);
});
