import { itemAt, range, sum } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Question } from '../../../model/kind.ts';
import { countingHouses, numberQuestion } from '../../../model/number-question.ts';
import type { Scene } from '../../../model/showing.ts';

export interface Sum {
  readonly prompt: Phrase;
  /** As the question writes them. */
  readonly written: readonly number[];
  /** The same, in the order that is easiest to add. */
  readonly terms: readonly number[];
  /** The seeds, once so many of the terms have been added up. */
  readonly seedsAt: (added: number) => Scene;
  /** The first hint. */
  readonly think: Phrase;
  /** What each of these slips would answer. */
  readonly slips: Readonly<Record<'counts-start' | 'counts-houses', number>>;
}

/** Asks for a sum of several numbers, and shows it one addition at a time. */
export function sumQuestion(asked: Sum): Omit<Question, 'numbers'> {
  const { prompt, written, terms, seedsAt, think, slips } = asked;
  const total = sum(terms);
  const upTo = (added: number): number => sum(terms.slice(0, added));
  const [first, second] = [itemAt(terms, 0), itemAt(terms, 1)];
  const step = (added: number): Scene => ({
    ...seedsAt(added),
    sentence: `${upTo(added - 1)} + ${itemAt(terms, added - 1)} = ${upTo(added)}`,
  });

  const oneMore = {
    say: phrase('sum-counts-start', { first, next: first + 1 }),
    scene: { ...seedsAt(1), sentence: `${first} + 1 = ${first + 1}` },
  };
  const firstTwo = {
    say: phrase('sum-first', { first, second, both: upTo(2) }),
    scene: { ...seedsAt(2), sentence: `${[upTo(2), ...terms.slice(2)].join(' + ')} = ?` },
  };
  const leftOut = [...new Set(terms)].map((term) => ({
    answer: total - term,
    say: phrase('sum-left-out', { term }),
  }));

  return {
    prompt,
    scene: { ...seedsAt(0), sentence: `${written.join(' + ')} = ?` },
    ...numberQuestion({
      answer: total,
      working: range(2, terms.length).map((added) => countFrame(upTo(added), step(added))),
      solved: {
        say: phrase('sum-total', { total }),
        scene: { ...seedsAt(terms.length), sentence: `${terms.join(' + ')} = ${total}` },
      },
      mistakes: [
        { answer: slips['counts-start'], slip: 'counts-start', ...oneMore },
        countingHouses(slips['counts-houses']),
        ...leftOut,
      ],
      together: 'add-chain-together',
      think,
      first: terms.length > 2 ? firstTwo : oneMore,
    }),
  };
}
