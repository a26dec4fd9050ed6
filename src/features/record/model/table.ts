import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import { type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Day } from './days.ts';
import { type Evidence, handInEvidence, profileEvidence, type TimedAnswer } from './evidence.ts';
import type { Mark } from './facts.ts';
import type { Pupil, SchoolClass, TeacherMark } from './school-class.ts';

export type MarkGiven = Evidence | (TeacherMark & { readonly source: 'teacher' });

export interface Cell {
  readonly skill: Skill;
  /** The mark that counts: the teacher's own, or else the latest from the pupil's work. */
  readonly shown?: { readonly mark: Mark; readonly day: Day; readonly source: MarkGiven['source'] };
  /** Work that is newer than the teacher's mark, and disagrees with it. */
  readonly against?: Evidence;
  readonly note: string;
  /** Newest first. */
  readonly history: readonly MarkGiven[];
}

export interface Row {
  readonly pupil: Pupil;
  /** Counted from 1. It tells apart two pupils of one name. */
  readonly number: number;
  /** In the order of SKILLS. */
  readonly cells: readonly Cell[];
  /** Everything that the pupil handed in or answered on this device. */
  readonly answers: readonly MarkedAnswer[];
}

/** Each profile's answers, oldest first. */
export type WorkByProfile = ReadonlyMap<string, readonly TimedAnswer[]>;

function cellOf(pupil: Pupil, work: readonly TimedAnswer[], skill: Skill): Cell {
  const history: MarkGiven[] = [
    ...profileEvidence(work, skill),
    ...handInEvidence(pupil.handIns, skill),
    ...pupil.marks
      .filter((mark) => mark.skill === skill)
      .map((mark) => ({ ...mark, source: 'teacher' as const })),
  ]
    .sort((a, b) => a.order - b.order)
    .reverse();
  const own = history.find((given) => given.source === 'teacher');
  const evidence = history.find((given) => given.source !== 'teacher');
  const cell = { skill, history, note: pupil.notes[skill] ?? '' };

  if (!own?.mark) return { ...cell, shown: evidence };
  const disputed = evidence && evidence.order > own.order && evidence.mark !== own.mark;
  return { ...cell, shown: { ...own, mark: own.mark }, against: disputed ? evidence : undefined };
}

const isSame = ({ facts }: Pupil, other: Pupil): boolean =>
  facts.length === other.facts.length && facts.every((fact, index) => fact === other.facts[index]);

/** A row of `before` is kept if its pupil's facts are the same; it must rest on the same work. */
export const tableOf = (
  { pupils }: SchoolClass,
  workByProfile: WorkByProfile,
  before: readonly Row[] = [],
): Row[] =>
  pupils.map((pupil, index) => {
    const kept = before[index];
    if (kept && isSame(kept.pupil, pupil)) return kept;
    const work = workByProfile.get(pupil.profile ?? '') ?? [];
    return {
      pupil,
      number: index + 1,
      cells: SKILLS.map((skill) => cellOf(pupil, work, skill)),
      answers: [...work, ...pupil.handIns.flatMap(({ answers }) => answers)],
    };
  });

export const skillNumber = (skill: Skill): number => SKILLS.indexOf(skill) + 1;

export const skillLabel = (t: Translate, skill: Skill): string =>
  `${skillNumber(skill)}. ${t(`skill-${skill}`)}`;

export const cellAt = ({ cells }: Row, skill: Skill): Cell => itemAt(cells, SKILLS.indexOf(skill));
