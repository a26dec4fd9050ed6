import { join } from 'node:path';
import * as v from 'valibot';
import { checkedId } from '../../../shared/content/messages.ts';
import { readYaml } from '../../../shared/content/read-yaml.ts';
import type { MessageId } from '../../../shared/messages/phrase.ts';

export const KINSHIPS = ['same', 'relative', 'different', 'family'] as const;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const Pair = v.strictTuple([v.number(), v.number()]);

const NamedGameSchema = v.strictObject({
  id: v.string(),
  kinship: v.picklist(KINSHIPS),
  board: v.optional(
    v.strictObject({ rows: Count, houses: Count, stores: v.optional(v.boolean()) }),
  ),
  place: v.optional(Pair),
  countries: v.optional(v.array(v.string()), []),
  tag: Pair,
});

const SourceSchema = v.strictObject({
  id: v.string(),
  by: v.string(),
  title: v.string(),
  url: v.pipe(v.string(), v.url()),
});

export interface NamedGame extends v.InferOutput<typeof NamedGameSchema> {
  readonly words: Readonly<Record<'name' | 'people' | 'place' | 'story', MessageId>>;
}

interface Source extends v.InferOutput<typeof SourceSchema> {
  readonly note: MessageId;
}

const historyFile = (name: string): string => join('content', 'pages', 'history', name);

export const readGames = (): NamedGame[] =>
  readYaml(historyFile('games.yaml'), v.array(NamedGameSchema)).map((game) => ({
    ...game,
    words: {
      name: checkedId(`history-${game.id}-name`),
      people: checkedId(`history-${game.id}-people`),
      place: checkedId(`history-${game.id}-place`),
      story: checkedId(`history-${game.id}-story`),
    },
  }));

export const readSources = (): Source[] =>
  readYaml(historyFile('sources.yaml'), v.array(SourceSchema)).map((source) => ({
    ...source,
    note: checkedId(`history-source-${source.id}`),
  }));
