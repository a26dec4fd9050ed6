import { itemAt } from '../../shared/lists.ts';
import { type FactOf, ofType, type PupilFact } from './facts.ts';

type Try = FactOf<'attempt'>;

/** A guided move shows the way, so it says nothing of what a pupil can do alone. */
export const isGuided = ({ kind }: Pick<Try, 'kind'>): boolean => kind === 'guided-move';

/** Where tries don't name their question, one that puts a wrong answer right belongs with it. */
function follows(next: Try, tries: readonly Try[]): boolean {
  const last = itemAt(tries, -1);
  const most = { game: 1, assignment: 2 }[next.source as string] ?? Infinity;
  const isAlike = (['kind', 'level', 'source'] as const).every((part) => last[part] === next[part]);
  return isAlike && last.result === 'wrong' && next.result !== 'alone' && tries.length < most;
}

function asOne(tries: readonly Try[]): Try {
  const first = itemAt(tries, 0);
  if (tries.length === 1) return first;
  const isPutRight = first.result === 'wrong' && tries.some(({ result }) => result !== 'wrong');
  const slip = tries.find((one) => one.slip)?.slip;
  return { ...first, slip, result: isPutRight ? 'helped' : first.result };
}

/** One answer for each question, however many tries it took, in the order of their asking. */
export function questionsIn(work: readonly PupilFact[]): Try[] {
  const questions = new Map<string, Try[]>();
  let unnamed: Try[] | undefined;
  for (const attempt of ofType(work, 'attempt')) {
    const { id, question } = attempt;
    // A question that was open at the upgrade has its name only from then on.
    const open = unnamed && follows(attempt, unnamed) ? unnamed : [];
    const tries = questions.get(question ?? id) ?? open;
    questions.set(question ?? id, tries);
    tries.push(attempt);
    unnamed = question ? undefined : tries;
  }
  return [...new Set(questions.values())].map(asOne);
}
