import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Random } from '../../../../shared/random.ts';
import { type Apparatus, handleOf, heldAt } from '../../../model/hands/apparatus.ts';
import { miscount } from '../../../model/hands/flaws.ts';
import { handsQuestion, onPaper, times } from '../../../model/hands/task.ts';
import type { Question } from '../../../model/kind.ts';
import { numberQuestion } from '../../../model/number-question.ts';
import { within } from '../../../model/positions.ts';
import type { Level } from '../../../model/skills.ts';
import { inFrames } from './frames.ts';
import { throughTen } from './through-ten.ts';
import {
  after,
  drawTrip,
  legsOf,
  numbersOf,
  TEN,
  type Trip,
  tripOf,
  tripSentence,
} from './trip.ts';

const framed = (made: Apparatus): number => heldAt(made, 1);

/** Level 1 learns the pairs that make ten, which every later trip needs. */
function tripFor(random: Random, level: Level, way: Trip['way']): Trip {
  if (level > 1) return drawTrip(random, level, way, level === 2 ? 'end' : 'change');
  const part = within(random, [2, TEN - 1]);
  return way === 'up' ? tripOf(part, TEN, 'change') : tripOf(TEN, part, 'change');
}

/** The hands make the first leg of a trip, and the head finishes it. */
export function firstLeg(random: Random, level: Level, way: Trip['way']): Question {
  const trip = tripFor(random, level, way);
  const { start, toTen, rest, asks } = trip;
  const isUp = way === 'up';
  const stop = after(trip, toTen);
  const sentence = tripSentence(trip);
  const untouched = inFrames(trip, 0);
  const task = rest > 0 ? asks : 'pair';

  return {
    numbers: numbersOf(trip),
    ...handsQuestion({
      prompt: phrase(`ten-${task}-prompt`, trip),
      start: { ...untouched, cue: isUp ? undefined : 'hands-cue-take' },
      taps: times(toTen, isUp ? 1 : handleOf(1)),
      writes: (made) => legsOf(trip, Math.abs(framed(made) - start)),
      aim: String(stop),
      flawIn: (made) => miscount(framed(made), stop, [1]),
      think: phrase(rest > 0 ? 'ten-think' : 'ten-within-think', trip),
      done: () => ({ say: phrase(stop === TEN ? 'ten-full' : 'hands-done') }),
      followUp: () => ({
        numbers: numbersOf(trip),
        prompt: phrase(`ten-${task}-then`, trip),
        scene: { apparatus: inFrames(trip, toTen), sentence },
        ...numberQuestion({
          ...throughTen(trip),
          think: phrase(rest > 0 ? 'ten-rest-think' : 'ten-gold-think', trip),
        }),
      }),
      paper: {
        prompt: phrase('ten-first-paper', { way }),
        scene: onPaper(untouched.holders.slice(1), sentence),
        answer: String(trip[asks]),
      },
    }),
  };
}
