import { join } from 'node:path';
import * as v from 'valibot';
import { readYaml } from '../../../shared/content/read-yaml.ts';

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

export type NamedGame = v.InferOutput<typeof NamedGameSchema>;

const historyFile = (name: string): string => join('content', 'pages', 'history', name);

export const readGames = (): NamedGame[] =>
  readYaml(historyFile('games.yaml'), v.array(NamedGameSchema));

export const readSources = (): v.InferOutput<typeof SourceSchema>[] =>
  readYaml(historyFile('sources.yaml'), v.array(SourceSchema));
