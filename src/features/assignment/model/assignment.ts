import { type Level, LEVELS, type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';

export const MOST_QUESTIONS = 16;
export const MOST_SETS = 9999;

export interface Assignment {
  readonly skills: readonly Skill[];
  readonly level: Level;
  readonly questions: number;
  /** Seeds the questions. Teacher and pupil both see it as the assignment's number. */
  readonly set: number;
}

/** An assignment's one spelling. Links, codes and records all rest on it. */
export const addressOf = ({ skills, level, questions, set }: Assignment): string =>
  `skills=${skills.join(',')}&level=${level}&questions=${questions}&set=${set}`;

/** Passes over any other parameter, such as those that messaging apps add. */
export function readAssignment(address: string): Result<Assignment, Phrase> {
  const parameters = new URLSearchParams(address);
  const numberFrom = (name: string, least: number, most: number): number | undefined => {
    const text = parameters.get(name) ?? '';
    return /^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined;
  };
  const broken = (part: string): Result<never, Phrase> =>
    fail(phrase('assignment-broken', { part }));

  const named = parameters.get('skills')?.split(',');
  if (!named) return fail(phrase('assignment-missing'));
  const skills = SKILLS.filter((skill) => named.includes(skill));
  if (skills.length !== new Set(named).size) return broken('skills');
  const level = LEVELS.find((level) => String(level) === parameters.get('level'));
  if (!level) return broken('level');
  const questions = numberFrom('questions', skills.length, MOST_QUESTIONS);
  if (!questions) return broken('questions');
  const set = numberFrom('set', 1, MOST_SETS);
  return set ? succeed({ skills, level, questions, set }) : broken('set');
}

/** The skill of each question: the skills in the course's order, sharing the questions evenly. */
export const questionSkills = ({ skills, questions }: Assignment): Skill[] =>
  range(0, questions - 1).map((question) =>
    itemAt(skills, Math.floor((question * skills.length) / questions)),
  );
