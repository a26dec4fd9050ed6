import { itemAt } from '../../shared/lists.ts';
import { type Random, seededRandom } from '../../shared/random.ts';
import type { Attempt } from './attempt.ts';
import { type Exercise, lookOf, pose, type SkillKind } from './kind.ts';
import type { Level } from './skills.ts';

/** How each finished question ended, in order. */
export type Results = readonly Attempt['result'][];

/** A run of questions with a clear end. The same arguments always give the same question. */
export interface Round {
  readonly length: number;
  /** The question that follows those finished so far. */
  deal(results: Results, previous?: Exercise): Exercise;
  /** A fresh question to take the place of one that had to be shown whole. */
  again?(previous: Exercise): Exercise;
  /** Other questions of the same sort, for a later go. Left out, each go asks the same. */
  anew?(go: number): Round;
  /** After this many wrong answers a question ends as wrong. Left out, it goes on until right. */
  readonly tries?: number;
}

export interface Slot {
  readonly kind: SkillKind;
  readonly level: Level;
}

const REDRAWS = 8;

const gistOf = ({ kind, numbers }: Exercise): string => JSON.stringify([kind, numbers]);

/** The same numbers on another board still feel like the same question. */
function unlike(recent: readonly Exercise[], { kind, level }: Slot, random: Random): Exercise {
  const draw = (): Exercise => pose(kind, level, random, ...recent);
  let exercise = draw();
  for (let tries = 0; tries < REDRAWS && recent.map(gistOf).includes(gistOf(exercise)); tries++) {
    exercise = draw();
  }
  return exercise;
}

/** Another question of the same kind and level, which the one before is the seed of. */
export function twinOf(previous: Exercise, kinds: readonly SkillKind[], seed: string): Exercise {
  const kind = kinds.find(({ id }) => id === previous.kind) ?? itemAt(kinds, 0);
  const random = seededRandom(`${seed} ${lookOf(previous)}`);
  return unlike([previous], { kind, level: previous.level }, random);
}

/** One question for each slot, in order. */
export function roundOf(slots: readonly Slot[], seed: string): Round {
  const random = seededRandom(seed);
  // Drawn only as they are needed, since a lesson has several rounds on its first screen.
  const drawn: Exercise[] = [];
  return {
    length: slots.length,
    deal({ length: done }) {
      for (const slot of slots.slice(drawn.length, done + 1)) {
        drawn.push(unlike(drawn.slice(-3), slot, random));
      }
      return itemAt(drawn, done);
    },
    again: (previous) =>
      twinOf(
        previous,
        slots.map(({ kind }) => kind),
        seed,
      ),
    anew: (go) => roundOf(slots, `${seed} ${go}`),
  };
}
