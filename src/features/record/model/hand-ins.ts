import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import { haveSameCode } from '../../assignment/index.ts';

/** One pupil's result in one assignment. */
export interface HandedIn {
  readonly assignment: string;
  readonly answers: readonly MarkedAnswer[];
  /** It came by the QR code, with every slip. */
  readonly scanned?: boolean;
}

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
