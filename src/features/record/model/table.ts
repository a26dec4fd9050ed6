import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import { type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Evidence, handInEvidence, profileEvidence, type TimedAnswer } from './evidence.ts';
import type { Mark, Seen } from './facts.ts';
import { toldApart } from './namesakes.ts';
import type { Pupil, TeacherMark } from './pupil.ts';
import type { SchoolClass } from './school-class.ts';

export type MarkGiven = Evidence | (TeacherMark & { readonly source: 'teacher' });

export interface Cell {
  readonly skill: Skill;
  /** The mark that counts: the teacher's own, or else the latest from the pupil's work. */
  readonly shown?: Pick<MarkGiven, 'day' | 'level' | 'order' | 'source'> & { readonly mark: Mark };
  /** Work that is newer than the teacher's mark, and disagrees with it. */
  readonly against?: Evidence;
  readonly note: string;
  /** Newest first. */
  readonly history: readonly MarkGiven[];
}

export interface Row {
  readonly pupil: Pupil;
  /** Counted from 1. */
  readonly number: number;
  /** The name, with the number if another pupil has the same. */
  readonly label: string;
  /** For a new mark or hand-in to record, since the pupils' log has an order of its own. */
  readonly seen?: Seen;
  /** In the order of SKILLS. */
  readonly cells: readonly Cell[];
  /** Everything that the pupil handed in or answered on this device. */
  readonly answers: readonly MarkedAnswer[];
}

/** Each profile's answers, oldest first. */
export type WorkByProfile = ReadonlyMap<string, readonly TimedAnswer[]>;

const newestFirst = (given: MarkGiven[]): MarkGiven[] =>
  given.sort((a, b) => a.order - b.order).reverse();

/** A clock can be wrong, so dates decide only where the teacher's row does not say what it saw. */
const isAfter = (work: MarkGiven, { seen, at }: MarkGiven, { profile }: Pupil): boolean =>
  seen?.profile === profile ? work.order > seen.order : work.at > at;

/** Weaves the two logs together, each in its own order. */
function historyOf(pupil: Pupil, work: readonly TimedAnswer[], skill: Skill): MarkGiven[] {
  const marks = pupil.marks
    .filter((mark) => mark.skill === skill)
    .map((mark) => ({ ...mark, source: 'teacher' as const }));
  const ofProfile = newestFirst(profileEvidence(work, skill));
  const woven = newestFirst([...handInEvidence(pupil.handIns, skill), ...marks]).flatMap(
    (given) => {
      const older = ofProfile.findIndex((piece) => !isAfter(piece, given, pupil));
      return [...ofProfile.splice(0, older < 0 ? ofProfile.length : older), given];
    },
  );
  return [...woven, ...ofProfile];
}

function cellOf(pupil: Pupil, work: readonly TimedAnswer[], skill: Skill): Cell {
  const history = historyOf(pupil, work, skill);
  const own = history.find((given) => given.source === 'teacher');
  const evidence = history.find((given) => given.source !== 'teacher');
  const cell = { skill, history, note: pupil.notes[skill] ?? '' };

  if (!own?.mark) return { ...cell, shown: evidence };
  const disputed =
    evidence && history.indexOf(evidence) < history.indexOf(own) && evidence.mark !== own.mark;
  return { ...cell, shown: { ...own, mark: own.mark }, against: disputed ? evidence : undefined };
}

const isSame = ({ facts }: Pupil, other: Pupil): boolean =>
  facts.length === other.facts.length && facts.every((fact, index) => fact === other.facts[index]);

function rowOf(pupil: Pupil, workByProfile: WorkByProfile): Omit<Row, 'number' | 'label'> {
  const profile = pupil.profile ?? '';
  const work = workByProfile.get(profile) ?? [];
  const order = work[work.length - 1]?.order ?? 0;
  return {
    pupil,
    seen: workByProfile.has(profile) ? { profile, order } : undefined,
    cells: SKILLS.map((skill) => cellOf(pupil, work, skill)),
    answers: [...work, ...pupil.handIns.flatMap(({ answers }) => answers)],
  };
}

/** A row of `before` is kept if its pupil's facts are the same; it must rest on the same work. */
export const tableOf = (
  { pupils }: Pick<SchoolClass, 'pupils'>,
  workByProfile: WorkByProfile,
  before: readonly Row[] = [],
): Row[] =>
  toldApart(pupils.map(({ name }) => name)).map((label, index) => {
    const [pupil, kept] = [itemAt(pupils, index), before[index]];
    if (kept?.label === label && isSame(kept.pupil, pupil)) return kept;
    return { ...rowOf(pupil, workByProfile), number: index + 1, label };
  });

/** The pupils who were removed, with their marks but not their profiles' work. */
export const removedRows = (schoolClass: SchoolClass): Row[] =>
  tableOf({ pupils: schoolClass.removed }, new Map());

export const cellAt = ({ cells }: Row, skill: Skill): Cell => itemAt(cells, SKILLS.indexOf(skill));
