import { type Skill, SKILLS } from '../../../../exercises/model/skills.ts';
import { COURSE } from '../../../../exercises/model/units.ts';
import { range, sum } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { pick, seededRandom } from '../../../../shared/random.ts';
import { type QuestionSet, writeSet } from '../../../sets/index.ts';
import { editionOf } from './questions.ts';
import type { QuestionChoices } from './version.ts';

/** None is a version's letter, or can be taken for a digit. With no vowels, they spell nothing. */
const LETTERS = 'DFGHJKLMNPRSTVWXYZ';

const spelt = (number: number): string =>
  (number < LETTERS.length ? '' : spelt(Math.floor(number / LETTERS.length))) +
  LETTERS.charAt(number % LETTERS.length);

/** It spells out all that chooses the questions, so sheets that differ never have the same mark. */
export function markOf(choices: QuestionChoices): string {
  const { skills, level, questions, set } = choices;
  const ticked = sum(SKILLS.map((skill, place) => (skills.includes(skill) ? 2 ** place : 0)));
  return `${editionOf(choices)}${spelt(ticked)}${level}-${questions}-${set}`;
}

/** A set of someone's own is too long to spell out, so its mark is drawn from it. */
export function markOfSet(set: QuestionSet): string {
  const random = seededRandom(writeSet(set));
  return range(1, 5)
    .map(() => pick(random, [...LETTERS]))
    .join('');
}

export const skillNames = (skills: readonly Skill[], t: Translate): string[] =>
  COURSE.filter((skill) => skills.includes(skill)).map((skill) => t(`skill-${skill}`));

export const titleOf = (skills: readonly Skill[], t: Translate): string =>
  skills.length > 2 ? t('worksheet-mixed') : skillNames(skills, t).join(' · ');
