import { ascending, itemAt } from '../../shared/lists.ts';
import { type Phrase, phrase } from '../../shared/messages/phrase.ts';
import { readCount } from '../../shared/numerals.ts';
import { type Answer, type Question, STORE, type Verdict } from './kind.ts';
import type { Showing } from './showing.ts';
import type { Slip } from './slips.ts';

/** Unreadable input is explained, and is not a try. */
export type Judgement = Verdict | { readonly is: 'unreadable'; readonly why: Phrase };

export function mark(question: Question, given: Answer | string): Judgement {
  if (typeof given !== 'string') {
    if (given.length === 0) return { is: 'unreadable', why: phrase('unreadable-nothing-picked') };
    const { entry } = question;
    if (entry.by === 'house' && !entry.orStore && given.includes(STORE)) {
      return { is: 'unreadable', why: phrase('unreadable-store') };
    }
    const why = question.refuse?.(given);
    if (why) return { is: 'unreadable', why };
    const inOrder = entry.by === 'hands' || (entry.by === 'houses' && entry.inOrder);
    return question.judge(inOrder ? given : ascending(given));
  }
  const count = readCount(given);
  if (count.ok) return mark(question, [count.value]);
  return { is: 'unreadable', why: phrase(`unreadable-${count.error.reason}`) };
}

/** A wrong answer that has a known cause. */
export interface Mistake {
  readonly answer: number | Answer;
  readonly slip?: Slip;
  readonly show: Showing;
}

interface Replies {
  readonly right: Showing;
  readonly followUp?: Question;
  readonly mistakes?: readonly Mistake[];
  /** For a wrong answer that no one mistake accounts for. */
  otherwise(given: number, whole: Answer): Showing;
}

/** The solution and judge of a question that has one right answer. */
export function expecting(
  right: number | Answer,
  replies: Replies,
): Pick<Question, 'solution' | 'judge'> {
  const solution = [right].flat();
  return {
    solution,
    judge(answer) {
      const is = (other: number | Answer): boolean => String(other) === String(answer);
      if (is(solution)) return { is: 'right', show: replies.right, followUp: replies.followUp };
      const [cause, rival] = replies.mistakes?.filter((mistake) => is(mistake.answer)) ?? [];
      if (cause && !rival) return { is: 'wrong', slip: cause.slip, show: cause.show };
      return { is: 'wrong', show: replies.otherwise(itemAt(answer, 0), answer) };
    },
  };
}
