import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as rules from '../../../src/rules/index.ts';

const RELEASED = [
  'ALL_SEEDS',
  'HOUSES',
  'LAP',
  'PRESETS',
  'SIDES',
  'STANDARD_RULES',
  'agreeToStop',
  'alongRow',
  'formatMoves',
  'formatPosition',
  'goalOf',
  'houseAfter',
  'houseOf',
  'isStalled',
  'landingOf',
  'legalMoves',
  'letterOf',
  'majorityOf',
  'mustFeed',
  'opponentOf',
  'ownerOf',
  'parsePosition',
  'play',
  'replay',
  'rowOf',
  'safetyOf',
  'seedsIn',
  'seedsInPlay',
  'seedsInRow',
  'startGame',
  'startPosition',
  'stepsOfKind',
  'withHouse',
  'withStore',
];

it('exports every value that was ever released', () => {
  expect(Object.keys(rules)).toEqual(expect.arrayContaining(RELEASED));
});

it('documents every value that it exports', () => {
  const manual = readFileSync('docs/rules-api.md', 'utf8');
  expect(Object.keys(rules).filter((name) => !RegExp(`\`${name}[(\`]`).test(manual))).toEqual([]);
});
