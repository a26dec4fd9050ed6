import * as v from 'valibot';
import { itemAt } from '../../shared/lists.ts';
import { count } from '../../shared/log/count.ts';
import { MAY_GROW, orUnknown } from '../../shared/log/unknown.ts';
import type { Attempt } from './attempt.ts';
import type { Answer, Exercise, Verdict } from './kind.ts';
import { RESULTS } from './marked-answer.ts';
import { mark } from './marking.ts';
import type { Results, Round } from './round.ts';
import { SLIPS } from './slips.ts';

/** The third hint shows the whole thing, and so do this many wrong answers. */
export const WHOLE_THING = 3;

export const roundStateSchema = v.object({
  /** How many times the round has been started again. */
  go: count,
  results: v.array(v.picklist(RESULTS)),
  /** The first slip at each question that had one, by the question's index. */
  slips: v.record(v.string(), orUnknown(v.picklist(SLIPS, MAY_GROW))),
  /** The rest is of the question in hand: how often it was shown whole and replaced by a twin. */
  replaced: count,
  /** The right answers that led on to its follow-ups. */
  line: v.array(v.union([v.string(), v.array(count)])),
  hints: count,
  wrongs: count,
  helped: v.boolean(),
  /** The places tapped towards an answer that is not yet right. */
  taps: v.optional(v.array(count)),
});

/** All that has been done in a round. With the round, it gives the question that is on screen. */
export type RoundState = Readonly<v.InferOutput<typeof roundStateSchema>>;

const UNASKED = { replaced: 0, line: [], hints: 0, wrongs: 0, helped: false, taps: undefined };

export const roundBegun = (results: Results = [], go = 0): RoundState => ({
  go,
  results: [...results],
  slips: {},
  ...UNASKED,
});

/** The question in hand, or the last one once the round is over. */
export function exerciseAt(round: Round, state: RoundState, previous?: Exercise): Exercise {
  let exercise = round.deal(state.results.slice(0, round.length - 1), previous);
  for (let twins = 0; twins < state.replaced; twins++) {
    exercise = round.again?.(exercise) ?? exercise;
  }
  for (const given of state.line) {
    const judged = mark(exercise, given);
    // What the question before refused, such as untouched seeds, says nothing of this one's answers.
    if (judged.is === 'right' && judged.followUp)
      exercise = { ...exercise, refuse: undefined, ...judged.followUp };
  }
  return exercise;
}

export const afterHint = (state: RoundState): RoundState => ({
  ...state,
  hints: state.wrongs >= WHOLE_THING ? WHOLE_THING : Math.min(WHOLE_THING, state.hints + 1),
  helped: true,
});

export const resultOf = ({ helped }: RoundState, { is }: Verdict): Attempt['result'] =>
  is === 'wrong' ? 'wrong' : helped ? 'helped' : 'alone';

export function afterTry(
  round: Round,
  state: RoundState,
  verdict: Verdict,
  given: Answer | string,
): RoundState {
  const { results, wrongs, helped, replaced, line } = state;
  const slips = verdict.slip ? { [results.length]: verdict.slip, ...state.slips } : state.slips;
  const ended = { ...state, ...UNASKED, slips, results: [...results, resultOf(state, verdict)] };

  if (verdict.is === 'wrong') {
    const hasTries = wrongs + 1 < (round.tries ?? Infinity);
    return hasTries ? { ...state, slips, wrongs: wrongs + 1, helped: true } : ended;
  }
  // Its twin is still the same question, and can't be done alone by a child who was just shown how.
  if (state.hints >= WHOLE_THING && round.again) {
    return { ...state, ...UNASKED, helped, replaced: replaced + 1 };
  }
  if (!verdict.followUp) return ended;
  const step = typeof given === 'string' ? given : [...given];
  return { ...state, hints: 0, wrongs: 0, taps: undefined, line: [...line, step] };
}

const reachOf = ({ go, results, replaced, line }: RoundState): number[] => [
  go,
  results.length,
  replaced,
  line.length,
];

/**
 * Two tabs' states of one round, or a guest's and a child's. It goes on from the further one, but
 * a question keeps the result that it had first, and no help is forgotten.
 */
export function joinRounds(earlier: RoundState, later: RoundState): RoundState {
  const leads = reachOf(later).map((reach, index) => reach - itemAt(reachOf(earlier), index));
  const lead = leads.find(Boolean) ?? 0;
  const further = lead > 0 ? later : earlier;
  if (earlier.go !== later.go) return further;
  const { length } = earlier.results;
  const results = further.results.map(
    (result, index) =>
      earlier.results[index] ??
      (index === length && earlier.helped && result === 'alone' ? 'helped' : result),
  );
  const laterSlips = Object.entries(later.slips).filter(([index]) => +index >= length);
  const joined = {
    ...further,
    results,
    slips: { ...Object.fromEntries(laterSlips), ...earlier.slips },
  };
  if (length !== later.results.length) return joined;
  const most = (of: 'hints' | 'wrongs'): number =>
    lead ? further[of] : Math.max(earlier[of], later[of]);
  const helped = earlier.helped || later.helped;
  const { taps } = lead ? further : later;
  return { ...joined, taps, hints: most('hints'), wrongs: most('wrongs'), helped };
}

/** The start of the next go. The same questions can't be done alone by a child who was just helped with them. */
export const nextGo = (round: Round, { go, results }: RoundState): RoundState => ({
  ...roundBegun([], go + 1),
  helped: !round.anew && results.some((result) => result !== 'alone'),
});
