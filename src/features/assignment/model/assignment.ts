import type { Level, Skill } from '../../../exercises/model/skills.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { between, seededRandom } from '../../../shared/random.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import {
  isEvidence,
  type QuestionSet,
  setAddress,
  setInAddress,
  skillOf,
} from '../../sets/index.ts';
import { drawnAddress, type DrawnAssignment, drawnSeed, drawnSkills, readDrawn } from './drawn.ts';

interface MadeAssignment {
  readonly made: QuestionSet;
  readonly address: string;
  readonly questions: number;
  /** The assignment's number. It tells apart two versions of a set under one title. */
  readonly set: number;
}

/** Its questions are drawn from its skills, or are those of a set. */
export type Assignment = (DrawnAssignment & { readonly made?: undefined }) | MadeAssignment;

/** What the table knows of one question without posing it. */
export interface AssignedQuestion {
  readonly skill: Skill;
  readonly level: Level;
  /** Otherwise it shows among the results, and moves no mark. */
  readonly isEvidence: boolean;
}

const NAME_LENGTH = 7;

/** An assignment's one spelling, under which a class stores it. */
export const addressOf = (assignment: Assignment): string =>
  assignment.made ? assignment.address : drawnAddress(assignment);

/** From the language's folder. */
export const pupilsLink = (assignment: Assignment): string =>
  `assignment.html${assignment.made ? '#' : '?'}${addressOf(assignment)}`;

/**
 * What stands for an address in a sitting's key and a pupil's QR code, where a whole set would be
 * too long. It is permanent.
 */
export function shortAddress(address: string): string {
  if (!address.startsWith('made=')) return address;
  const random = seededRandom(`name ${address}`);
  return `of=${Array.from({ length: NAME_LENGTH }, () => between(random, 0, 35).toString(36)).join('')}`;
}

/** Seeds the hand-in code. */
export const seedOf = (assignment: Assignment): string =>
  assignment.made ? assignment.address : drawnSeed(assignment);

function assignmentOf(made: QuestionSet): Result<Assignment, Phrase> {
  const { length: questions } = made.questions;
  if (questions === 0) return fail(phrase('assignment-empty'));
  const address = setAddress(made);
  const set = between(seededRandom(`number ${address}`), 1000, 9999);
  return succeed({ made, address, questions, set });
}

export function readAssignment(address: string): Result<Assignment, Phrase> {
  const made = setInAddress(address);
  if (!made) return readDrawn(address);
  return made.ok ? assignmentOf(made.value) : made;
}

export const questionsOf = (assignment: Assignment): AssignedQuestion[] =>
  assignment.made
    ? assignment.made.questions.map((question) => ({
        skill: skillOf(question),
        level: question.level,
        isEvidence: isEvidence(question),
      }))
    : drawnSkills(assignment).map((skill) => ({
        skill,
        level: assignment.level,
        isEvidence: true,
      }));

export const questionSkills = (assignment: Assignment): Skill[] =>
  questionsOf(assignment).map(({ skill }) => skill);
