import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { Day } from './days.ts';
import type { Change, ClassFact, Mark } from './facts.ts';
import { type ClassLog, standingChanges } from './log.ts';

export interface Dated {
  readonly order: number;
  readonly day: Day;
}

export interface TeacherMark extends Dated {
  readonly skill: Skill;
  /** `null` where the teacher cleared the cell. */
  readonly mark: Mark | null;
}

export interface HandIn extends Dated {
  readonly assignment: string;
  readonly answers: readonly MarkedAnswer[];
}

export interface Pupil {
  readonly id: string;
  name: string;
  present: boolean;
  profile: string | null;
  readonly marks: TeacherMark[];
  readonly notes: Partial<Record<Skill, string>>;
  readonly handIns: HandIn[];
  /** What the rest was worked out from. */
  readonly facts: ClassFact[];
}

export interface SchoolClass {
  readonly name: string;
  /** In the order in which they were added, which is the register's. */
  readonly pupils: readonly Pupil[];
  readonly removed: readonly Pupil[];
  /** Each assignment's address, with the day it was set, oldest first. */
  readonly assignments: ReadonlyMap<string, Day>;
}

const answersKey = (answers: readonly MarkedAnswer[]): string =>
  answers.map(({ result, slip }) => [result, slip].join()).join();

export const hasHandedIn = (pupil: Pupil, work: Omit<HandIn, keyof Dated>): boolean =>
  pupil.handIns.some(
    ({ assignment, answers }) =>
      assignment === work.assignment && answersKey(answers) === answersKey(work.answers),
  );

function applyToPupil(pupil: Pupil, fact: ClassFact, { order, day }: Change): void {
  pupil.facts.push(fact);
  switch (fact.type) {
    case 'pupil':
      pupil.name = fact.name;
      break;
    case 'presence':
      pupil.present = fact.present;
      break;
    case 'link':
      pupil.profile = fact.profile;
      break;
    case 'mark':
      pupil.marks.push({ skill: fact.skill, mark: fact.mark, order, day: fact.day ?? day });
      break;
    case 'note':
      pupil.notes[fact.skill] = fact.text;
      break;
    case 'hand-in':
      // Two tabs or devices may each have stored the same code.
      if (hasHandedIn(pupil, fact)) break;
      pupil.handIns.push({ assignment: fact.assignment, answers: fact.answers, order, day });
  }
}

const newPupil = (id: string): Pupil => ({
  id,
  name: '',
  present: true,
  profile: null,
  marks: [],
  notes: {},
  handIns: [],
  facts: [],
});

/** Plays a log through to the class as it stands today. */
export function classFrom(log: ClassLog): SchoolClass {
  let name = '';
  const pupils = new Map<string, Pupil>();
  const assignments = new Map<string, Day>();

  for (const change of standingChanges(log)) {
    for (const fact of change.facts) {
      if (fact.type === 'class') name = fact.name;
      if (fact.type === 'assignment' && fact.present) assignments.set(fact.assignment, change.day);
      if (fact.type === 'assignment' && !fact.present) assignments.delete(fact.assignment);
      if (fact.type === 'pupil' && !pupils.has(fact.pupil)) {
        pupils.set(fact.pupil, newPupil(fact.pupil));
      }
      const pupil = 'pupil' in fact && pupils.get(fact.pupil);
      if (pupil) applyToPupil(pupil, fact, change);
    }
  }

  const all = [...pupils.values()];
  return {
    name,
    pupils: all.filter(({ present }) => present),
    removed: all.filter(({ present }) => !present),
    assignments,
  };
}

/** Cheaper than `classFrom`, for a list of classes. */
export const classNameFrom = (log: ClassLog): string =>
  standingChanges(log).reduce(
    (name, { facts }) => facts.find((fact) => fact.type === 'class')?.name ?? name,
    '',
  );
