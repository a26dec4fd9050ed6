import {
  type Exercise,
  type Question,
  STORE,
  type Verdict,
} from '../../../exercises/model/kind.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';

interface Row extends Omit<Verdict, 'followUp'> {
  readonly refusal?: Phrase;
  readonly followUp?: Tabulated;
}

/**
 * A question that is answered by one tap, with its reply to every tap worked out. A lesson
 * carries its puzzle like this, because its script has no room for the prover.
 */
export type Tabulated<Asked extends Question = Question> = Omit<Asked, 'judge' | 'refuse'> & {
  readonly rows: readonly Row[];
};

export type PuzzleTable = Tabulated<Exercise>;

export function tabulate<Asked extends Question>(question: Asked): Tabulated<Asked> {
  const rows = range(0, STORE).map((place) => {
    const { followUp, ...verdict } = question.judge([place]);
    return {
      ...verdict,
      refusal: question.refuse?.([place]),
      followUp: followUp && tabulate(followUp),
    };
  });
  return { ...question, rows };
}

export function questionFrom<Data extends Tabulated>(table: Data): Data & Question {
  const rowFor = (answer: readonly number[]): Row => itemAt(table.rows, itemAt(answer, 0));
  return {
    ...table,
    refuse: (answer) => rowFor(answer).refusal,
    judge(answer) {
      const { is, show, followUp } = rowFor(answer);
      return { is, show, followUp: followUp && questionFrom(followUp) };
    },
  };
}
