import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import type { Level } from '../../../exercises/model/skills.ts';
import { remembered } from '../../../shared/remembered.ts';
import {
  type AssignedQuestion,
  haveSameCode,
  questionsOf,
  readAssignment,
} from '../../assignment/index.ts';

/** One pupil's result in one assignment. */
export interface HandedIn {
  readonly assignment: string;
  readonly answers: readonly MarkedAnswer[];
  /** It came by the QR code, with every slip. */
  readonly scanned?: boolean;
}

export interface JudgedAnswer extends MarkedAnswer {
  /** Unknown if the assignment is from a later copy of the site. */
  readonly level?: Level;
  readonly isEvidence: boolean;
}

/** Every cell of every pupil asks, and a set's address is slow to read. */
const questionsByAddress = new Map<string, readonly AssignedQuestion[]>();

function questionsAt(address: string): readonly AssignedQuestion[] {
  const known = questionsByAddress.get(address);
  if (known) return known;
  const read = readAssignment(address);
  const questions = read.ok ? questionsOf(read.value) : [];
  questionsByAddress.set(address, questions);
  return questions;
}

/** Each answer, with what its question says of it. */
export function judgedAnswers({ assignment, answers }: HandedIn): JudgedAnswer[] {
  const questions = questionsAt(assignment);
  return answers.map((answer, index) => ({ isEvidence: true, ...questions[index], ...answer }));
}

/** Those that may move a mark. */
export const countedAnswers = remembered((work: HandedIn): JudgedAnswer[] =>
  judgedAnswers(work).filter(({ isEvidence }) => isEvidence),
);

/** The same work is one hand-in, whether its code was typed or scanned. */
export const sameWorkIn = <Work extends HandedIn>(
  handIns: readonly Work[],
  { assignment, answers }: HandedIn,
): Work | undefined =>
  handIns.find((work) => work.assignment === assignment && haveSameCode(work.answers, answers));

/** A typed code names one slip, so any other question that went amiss may have had another. */
export const mayLackSlips = ({ answers, scanned }: Omit<HandedIn, 'assignment'>): boolean =>
  !scanned &&
  answers.some(({ slip }) => slip) &&
  answers.some(({ slip, result }) => !slip && result !== 'alone');
