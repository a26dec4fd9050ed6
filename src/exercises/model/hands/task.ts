import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../count-along.ts';
import type { HandsEntry, Question } from '../kind.ts';
import type { Scene } from '../showing.ts';
import {
  afterTap,
  type Apparatus,
  arranged,
  arrangementOf,
  type Holder,
  reachedBy,
} from './apparatus.ts';
import { type ArrangementFlaw, flawAgainst } from './flaws.ts';

export interface HandsTask extends Omit<HandsEntry, 'by'> {
  readonly prompt: Phrase;
  readonly start: Apparatus;
  /** Left out, only the arrangement that `taps` makes is right. */
  flawIn?(made: Apparatus): ArrangementFlaw | undefined;
  /** The first hint. The second points at what to mend, and the third plays `taps`. */
  readonly think: Phrase;
  /** Said of a right arrangement, with its number sentence if that is not the one written. */
  done?(made: Apparatus): { readonly say: Phrase; readonly sentence?: string };
  followUp?(made: Apparatus): Question | undefined;
  /** For a pencil: the whole task with its follow-up, and what the key says. */
  readonly paper?: { readonly prompt: Phrase; readonly scene: Scene; readonly answer: string };
}

export const heapOf = (seeds: number): Holder => ({ is: 'heap', to: 'give', seeds });

export const houseToFill = (seeds = 0): Holder => ({ is: 'house', to: 'fill', seeds });
export const times = <T>(count: number, item: T): T[] => Array<T>(count).fill(item);

/** Holders as they stand on paper: with no handles, and a heap that is alone spread out. */
export function onPaper(holders: readonly Holder[], sentence?: string): Scene {
  const isIdle = ({ to }: Holder): boolean => to === 'fill' || (to === 'give' && !holders[1]);
  const still = holders.map((one) => (isIdle(one) ? { ...one, to: undefined } : one));
  return { apparatus: { holders: still }, sentence };
}

/** `2 + 3`, without the empty houses. */
export const added = (terms: readonly number[]): string => terms.filter(Boolean).join(' + ') || '0';

/** `2 + 3 = 5`, or a number alone until there is something to add. */
export const addedUp = (terms: readonly number[]): string =>
  terms.filter(Boolean).length > 1 ? `${added(terms)} = ${sum(terms)}` : added(terms);

/** A question that is answered by arranging seeds. */
export function handsQuestion(task: HandsTask): Omit<Question, 'numbers'> {
  const { prompt, start, taps, writes, aim, paper } = task;
  const sceneOf = (apparatus: Apparatus): Scene => ({ apparatus, sentence: writes(apparatus) });
  let goal = start;
  const played = taps.map((place) => {
    goal = afterTap(goal, place);
    return countFrame(reachedBy(goal) ?? 0, sceneOf(goal));
  });

  return {
    prompt,
    paperPrompt: paper?.prompt,
    paperScene: paper?.scene,
    paperAnswer: paper?.answer,
    scene: sceneOf(start),
    entry: { by: 'hands', taps, writes, aim },
    solution: arrangementOf(goal),
    refuse: (answer) =>
      String(answer) === String(arrangementOf(start)) ? phrase('hands-untouched') : undefined,
    judge(answer) {
      const made = arranged(start, answer);
      const flaw = task.flawIn ? task.flawIn(made) : flawAgainst(goal, made);
      if (flaw) {
        const { say, ringed, slip } = flaw;
        return { is: 'wrong', slip, show: [{ say, scene: sceneOf({ ...made, ringed }) }] };
      }
      const { say = phrase('hands-done'), sentence = writes(made) } = task.done?.(made) ?? {};
      const scene = { apparatus: made, sentence };
      return { is: 'right', show: [{ say, scene }], followUp: task.followUp?.(made) };
    },
    hints: [
      { say: task.think },
      { say: phrase('hands-look') },
      [...played, { say: phrase('hands-shown'), scene: sceneOf(goal) }],
    ],
  };
}
