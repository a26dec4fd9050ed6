import { type Message, type MessageReference, parse, Visitor } from '@fluent/syntax';
import { expect, test } from 'vitest';
import { readGames, readSources } from '../../src/features/history/content/facts.ts';
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { readLessonPlan } from '../../src/features/plans/content/plans.ts';
import {
  checkedId,
  englishIds,
  readMessages,
  topicsOf,
} from '../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { typedIds } from './typed-ids.ts';

const idsFromContent = (): string[] => [
  ...readGames().flatMap(({ words }) => Object.values(words)),
  ...readSources().map(({ note }) => note),
  ...readLessons().flatMap(({ id, game }) => (game ? `game-rule-${id}` : [])),
  ...readLessonPlan('sowing').links.map(({ name }) => name),
];

function referencesIn(message: Message): string[] {
  const ids: string[] = [];
  new (class extends Visitor {
    visitMessageReference({ id }: MessageReference): void {
      ids.push(id.name);
    }
  })().visit(message);
  return ids;
}

/** A message is said if the code or the content names it, or one that is said refers to it. */
function unsaid(ids: readonly string[], fluent: string): string[] {
  const messages = parse(fluent, {}).body.filter((entry) => entry.type === 'Message');
  const said = new Set([...typedIds(ids), ...idsFromContent()]);
  // The loop also reaches the ids that it adds.
  for (const id of said) {
    const versions = messages.filter((message) => message.id.name === id);
    for (const other of versions.flatMap(referencesIn)) said.add(other);
  }
  return ids.filter((id) => !said.has(id));
}

test('something says every message, and nothing says an invented one under any prefix', () => {
  const ids = englishIds();
  const invented = new Set(
    ids.flatMap((id) =>
      Array.from(id.matchAll(/-/g), ({ index }) => `${id.slice(0, index)}-nobody-says-this`),
    ),
  );
  const fluent = [
    ...LANGUAGES.map((language) => readMessages(language, topicsOf(language))),
    'play-nobody-says-this = { slip-nobody-says-this }',
  ].join('\n');

  const found = unsaid([...ids, ...invented], fluent);
  expect(found.filter((id) => !invented.has(id))).toEqual([]);
  expect(found).toEqual([...invented]);
  expect(found).toContain('history-source-nobody-says-this');
});

test('an id from content that has no message is refused by name', () => {
  expect(checkedId('site-name')).toBe('site-name');
  expect(() => checkedId('history-chess-name')).toThrow('"history-chess-name"');
});
