import { itemAt } from '../../shared/lists.ts';
import type { Phrase } from '../../shared/messages/phrase.ts';
import { type Random, shuffle } from '../../shared/random.ts';
import type { Question } from './kind.ts';
import type { Frame, Showing } from './showing.ts';
import type { Slip } from './slips.ts';

/** One of two or three reasons, ways or number sentences, and the reply to choosing it. */
export interface Reason {
  /** It has one line on a phone: about 30 characters. */
  readonly choice: Phrase | string;
  readonly show: Showing;
  readonly slip?: Slip;
  /** Asked after the right choice, which may have been a guess. */
  readonly followUp?: Question;
}

export interface Reasons {
  readonly right: Reason;
  readonly wrongs: readonly Reason[];
  /** Where the choices have an order of their own. Otherwise they are shuffled. */
  readonly placeOf?: (reason: Reason) => number;
  /** The first two hints. The third is the reply to the right choice. */
  readonly think: Phrase;
  readonly first: Frame;
}

/** The marking and hints of a question that asks why, or which way. */
export function reasonQuestion(
  random: Random,
  { right, wrongs, placeOf = () => 0, think, first }: Reasons,
): Pick<Question, 'entry' | 'solution' | 'judge' | 'hints'> {
  const reasons = shuffle(random, [right, ...wrongs]).sort((a, b) => placeOf(a) - placeOf(b));
  return {
    entry: { by: 'choice', choices: reasons.map(({ choice }) => choice), listed: true },
    solution: [reasons.indexOf(right)],
    judge([index = 0]) {
      const chosen = itemAt(reasons, index);
      const { slip, show, followUp } = chosen;
      return { is: chosen === right ? 'right' : 'wrong', slip, show, followUp };
    },
    hints: [{ say: think }, first, right.show],
  };
}
