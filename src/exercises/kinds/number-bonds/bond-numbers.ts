import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { type Bond, bondSentence, drawBond, ranges, uncovering } from './parts/bond.ts';

const ask = (bond: Bond, isHiddenFirst: boolean): Question => ({
  numbers: bond,
  prompt: phrase('bond-numbers-prompt'),
  scene: { sentence: bondSentence(bond, isHiddenFirst) },
  ...uncovering(bond, isHiddenFirst),
});

/** The missing part, from the numbers alone. */
export default {
  id: 'bond-numbers',
  editions: { 2: 'number-bonds' },
  ranges,
  generate: (random, level) => ask(drawBond(random, level), random() < 0.5),
  own: {
    numbers: [
      { label: 'own-part', range: [1, 19], example: 6 },
      { label: 'own-whole', range: [2, 20], example: 10 },
    ],
    ask: (seen, whole) =>
      seen < whole ? ask({ whole, seen, hidden: whole - seen }, false) : phrase('own-no-part-left'),
  },
} satisfies Kind;
