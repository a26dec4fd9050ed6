import { type Edition, editionWith, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { type Level, LEVELS, type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';

export const MOST_QUESTIONS = 16;
export const MOST_SETS = 9999;

/** Its questions are drawn at random from its skills. */
export interface DrawnAssignment {
  readonly skills: readonly Skill[];
  readonly level: Level;
  readonly questions: number;
  /** Seeds the questions. Teacher and pupil both see it as the assignment's number. */
  readonly set: number;
  readonly edition: Edition;
}

/**
 * Seeds the questions and the code. It leaves the edition out, so that a code is still good when
 * a pupil's old copy of the site took no notice of the edition.
 */
export const drawnSeed = ({ skills, level, questions, set }: DrawnAssignment): string =>
  `skills=${skills.join(',')}&level=${level}&questions=${questions}&set=${set}`;

/** An assignment's one spelling. With the edition first, a link cut short is never an older one. */
export const drawnAddress = (assignment: DrawnAssignment): string =>
  (assignment.edition > 1 ? `edition=${assignment.edition}&` : '') + drawnSeed(assignment);

/** As they are taught. Skills of edition 1 alone keep the order that their links and codes rest on. */
export function inAskingOrder(named: readonly string[]): Skill[] {
  const among = (skills: readonly Skill[]): Skill[] =>
    skills.filter((skill) => named.includes(skill));
  return among(editionWith(among(SKILLS), 1) > 1 ? COURSE : SKILLS);
}

/** Passes over any other parameter, such as those that messaging apps add. */
export function readDrawn(address: string): Result<DrawnAssignment, Phrase> {
  const parameters = new URLSearchParams(address);
  const numberFrom = (name: string, least: number, most: number): number | undefined => {
    const text = parameters.get(name) ?? '';
    return /^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined;
  };
  const broken = (part: string): Result<never, Phrase> =>
    fail(phrase('assignment-broken', { part }));

  const named = parameters.get('skills')?.split(',');
  if (!named) return fail(phrase('assignment-missing'));
  const asked = parameters.has('edition') ? numberFrom('edition', 1, Infinity) : 1;
  if (!asked) return broken('edition');
  if (asked > LATEST_EDITION) return fail(phrase('assignment-newer'));
  const skills = inAskingOrder(named);
  if (skills.length !== new Set(named).size) return broken('skills');
  const level = LEVELS.find((level) => String(level) === parameters.get('level'));
  if (!level) return broken('level');
  const questions = numberFrom('questions', skills.length, MOST_QUESTIONS);
  if (!questions) return broken('questions');
  const set = numberFrom('set', 1, MOST_SETS);
  const edition = editionWith(skills, asked);
  return set ? succeed({ skills, level, questions, set, edition }) : broken('set');
}

/** The skill of each question: the skills in their order, sharing the questions evenly. */
export const drawnSkills = ({ skills, questions }: DrawnAssignment): Skill[] =>
  range(0, questions - 1).map((question) =>
    itemAt(skills, Math.floor((question * skills.length) / questions)),
  );
