import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import { SLIPS } from '../../../exercises/model/slips.ts';
import { addressOf, type Assignment, shortAddress } from './assignment.ts';
import { haveSameCode, writeCode } from './hand-in-code.ts';

/** The first is no slip, and the rest follow SLIPS. An address holds them all as they are. */
const SLIP_SYMBOLS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';

/** What a pupil's QR code opens, from the language's folder: the code, and each question's slip. */
export function handInLink(assignment: Assignment, answers: readonly MarkedAnswer[]): string {
  const slips = answers.map(({ slip }) => SLIP_SYMBOLS[slip ? SLIPS.indexOf(slip) + 1 : 0]);
  const code = writeCode(assignment, answers);
  return `record.html#${shortAddress(addressOf(assignment))}&code=${code}&slips=${slips.join('')}`;
}

/** A code's answers with the `slips` of its link, or nothing if those are cut short or another's. */
export function withSlips(
  coded: readonly MarkedAnswer[],
  slips: string,
): MarkedAnswer[] | undefined {
  if (slips.length !== coded.length || !/^[\w-]+$/.test(slips)) return undefined;
  const answers = coded.map(({ skill, result }, question) => {
    const slip = SLIPS[SLIP_SYMBOLS.indexOf(slips.charAt(question)) - 1];
    return { skill, result, ...(slip && { slip }) };
  });
  return haveSameCode(answers, coded) ? answers : undefined;
}
