import { type Edition, kindsIn } from '../../../exercises/model/editions.ts';
import {
  type Exercise,
  type Kind,
  pose,
  type Question,
  type SkillKind,
} from '../../../exercises/model/kind.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { seededRandom } from '../../../shared/random.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { puzzleOf, puzzleRound, stockWithId } from '../../puzzles/index.ts';
import { boardExercise } from './boards.ts';
import type { QuestionSet, SetQuestion } from './question-set.ts';
import { isEvidence } from './skills.ts';

const UNKNOWN = fail(phrase('set-newer'));

/** A question's `kind` is a place in this list. */
export const kindsOfSkill = (skill: Skill, edition: Edition, kinds: readonly Kind[]): SkillKind[] =>
  kindsIn(edition, kinds).filter((kind) => kind.skill === skill);

export function askWith({ own }: Kind, numbers: readonly number[]): Result<Question, Phrase> {
  if (own?.numbers.length !== numbers.length) return UNKNOWN;
  const outside = own.numbers.find(({ range: [least, most] }, index) => {
    const number = numbers[index] ?? NaN;
    return !Number.isInteger(number) || number < least || number > most;
  });
  if (outside) {
    const [least, most] = outside.range;
    return fail(phrase('own-outside', { least, most }));
  }
  const asked = own.ask(...numbers);
  return 'prompt' in asked ? succeed(asked) : fail(asked);
}

function bareExercise(
  question: SetQuestion,
  edition: Edition,
  kinds: readonly Kind[],
): Result<Exercise, Phrase> {
  if (question.from === 'board') return boardExercise(question, edition, kinds);
  if (question.from === 'stock') {
    const stock = stockWithId(`${question.theme}-${question.number}`);
    return stock ? succeed(puzzleRound(puzzleOf(stock), stock.level).deal([])) : UNKNOWN;
  }
  const { skill, level } = question;
  const kind = kindsOfSkill(skill, edition, kinds)[question.kind];
  if (!kind) return UNKNOWN;
  if (question.from === 'drawn') return succeed(pose(kind, level, seededRandom(question.seed)));
  const asked = askWith(kind, question.numbers);
  return asked.ok ? succeed({ ...asked.value, kind: kind.id, skill, level }) : asked;
}

/** The question to ask, or why it doesn't hold, in the maker's topic `asks`. */
export function exerciseOf(
  question: SetQuestion,
  edition: Edition,
  kinds: readonly Kind[],
): Result<Exercise, Phrase> {
  const exercise = bareExercise(question, edition, kinds);
  if (!exercise.ok) return exercise;
  const words = question.words || undefined;
  return succeed({ ...exercise.value, words, uncounted: !isEvidence(question) });
}

/**
 * `kinds` holds at least those of `skillsToFetch`. The editor writes only questions that hold, so
 * a sound link with one that doesn't is from a copy that can ask more.
 */
export function exercisesOf(
  { edition, questions }: QuestionSet,
  kinds: readonly Kind[],
): Result<Exercise[], Phrase> {
  const exercises = [];
  for (const question of questions) {
    const exercise = exerciseOf(question, edition, kinds);
    if (!exercise.ok) return UNKNOWN;
    exercises.push(exercise.value);
  }
  return succeed(exercises);
}
