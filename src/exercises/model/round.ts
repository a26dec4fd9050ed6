import { itemAt } from '../../shared/lists.ts';
import type { Random } from '../../shared/random.ts';
import type { Attempt } from './attempt.ts';
import { type Exercise, pose, type SkillKind } from './kind.ts';
import type { Level } from './skills.ts';

/** How each finished question ended, in order. */
export type Results = readonly Attempt['result'][];

/** A run of questions with a clear end. */
export interface Round {
  readonly length: number;
  /** The question that follows those finished so far. */
  deal(results: Results, previous?: Exercise): Exercise;
  /** A fresh question to take the place of one that had to be shown whole. */
  again?(previous: Exercise): Exercise;
  /** After this many wrong answers a question ends as wrong. Left out, it goes on until right. */
  readonly tries?: number;
}

export interface Slot {
  readonly kind: SkillKind;
  readonly level: Level;
}

const REDRAWS = 8;

const gistOf = ({ kind, numbers }: Exercise): string => JSON.stringify([kind, numbers]);

/** One question for each slot, in order. */
export function roundOf(slots: readonly Slot[], random: Random): Round {
  const dealt: Exercise[] = [];
  let current = itemAt(slots, 0);
  const deal = (): Exercise => {
    const recent = dealt.slice(-3);
    const draw = (): Exercise => pose(current.kind, current.level, random, ...recent);
    let exercise = draw();
    // The same numbers on another board still feel like the same question.
    for (let tries = 0; tries < REDRAWS && recent.map(gistOf).includes(gistOf(exercise)); tries++) {
      exercise = draw();
    }
    dealt.push(exercise);
    return exercise;
  };
  return {
    length: slots.length,
    deal(results) {
      // A round that is taken up again passes over the questions that were answered.
      for (current of slots.slice(dealt.length, results.length)) deal();
      current = itemAt(slots, results.length);
      return deal();
    },
    again: deal,
  };
}
