import { expect, test } from 'vitest';
import { watchFrames } from '../../../src/exercises/model/guide/narration.ts';
import { STORE } from '../../../src/exercises/model/kind.ts';
import { dropSlipOf, landingSlips } from '../../../src/exercises/model/sowing-slips.ts';
import {
  HOUSES,
  landingOf,
  ownerOf,
  startGame,
  startPosition,
  withHouse,
} from '../../../src/rules/index.ts';
import { translatorFor } from '../../../src/shared/content/messages.ts';
import { range } from '../../../src/shared/lists.ts';

const t = translatorFor('en');
const speaksOfCorner = (told) => Boolean(told?.say && t(told.say).includes('corner'));
const wayOf = (from, seeds) => [from, ...range(1, seeds).map((hop) => landingOf(from, hop))];
const changesRow = (way) => new Set(way.map(ownerOf)).size > 1;

test.each(HOUSES)(
  'only seeds that meet a corner are said to go round one, from house %i',
  (from) => {
    for (const seeds of range(1, 24)) {
      const way = wayOf(from, seeds);
      expect(landingSlips(from, seeds).some(speaksOfCorner)).toBe(changesRow(way));

      const [last, next] = way.slice(-2);
      const drops = range(0, STORE).map((answer) => dropSlipOf({ from, last, next }, answer));
      expect(drops.some(speaksOfCorner)).toBe(changesRow([last, next]));
      expect(drops[STORE].slip).toBe('sows-into-store');

      const position = { ...withHouse(startPosition(1), from, seeds), turn: ownerOf(from) };
      const frames = watchFrames({ game: startGame(position), house: from });
      for (const { count } of frames.filter(speaksOfCorner)) {
        expect(changesRow(way.slice(count - 1, count + 1))).toBe(true);
      }
    }
  },
);
