import type { Level, Skill } from '../../../exercises/model/skills.ts';
import type { Day } from './days.ts';
import type { Change, ClassFact, Mark, Seen } from './facts.ts';
import { type HandedIn, sameWorkIn } from './hand-ins.ts';
import { type Check, placed, type Placing } from './placings.ts';

export interface Dated {
  readonly order: number;
  readonly at: number;
  readonly day: Day;
  /** Only on what the teacher did, and only while a profile was linked. */
  readonly seen?: Seen;
}

export interface TeacherMark extends Dated {
  readonly skill: Skill;
  /** `null` where the teacher cleared the cell. */
  readonly mark: Mark | null;
  /** Where the teacher said at which level it was earned. */
  readonly level?: Level;
}

export type HandIn = HandedIn & Dated;

export interface Pupil {
  readonly id: string;
  name: string;
  present: boolean;
  profile: string | null;
  marks: TeacherMark[];
  readonly notes: Partial<Record<Skill, string>>;
  handIns: HandIn[];
  /** Oldest first, with at most one for each check. */
  placings: Placing[];
  readonly absences: Set<Day>;
  /** What the rest was worked out from. */
  readonly facts: ClassFact[];
}

export const newPupil = (id: string): Pupil => ({
  id,
  name: '',
  present: true,
  profile: null,
  marks: [],
  notes: {},
  handIns: [],
  placings: [],
  absences: new Set(),
  facts: [],
});

/** Work that is there already keeps its date, and gains the slips of a scan. */
function takeIn(pupil: Pupil, work: HandIn): void {
  const held = sameWorkIn(pupil.handIns, work);
  if (!held) pupil.handIns.push(work);
  else if (work.scanned && !held.scanned) {
    pupil.handIns[pupil.handIns.indexOf(held)] = { ...held, answers: work.answers, scanned: true };
  }
}

/** What a fact about one pupil does to the others. */
export function applyToOthers(
  pupils: ReadonlyMap<string, Pupil>,
  pupil: Pupil,
  fact: ClassFact,
): void {
  if (fact.type === 'link' && fact.profile) {
    // One child's work never counts for two pupils, even if one of them has been removed.
    const owner = [...pupils.values()].find(({ profile }) => profile === fact.profile);
    owner?.facts.push(fact);
    if (owner) owner.profile = null;
  }
  if (fact.type === 'hand-over') {
    const [work, owner] = [sameWorkIn(pupil.handIns, fact), pupils.get(fact.to ?? '')];
    if (!work || !owner) return;
    owner.facts.push(fact);
    takeIn(owner, work);
  }
}

export function applyToPupil(
  pupil: Pupil,
  fact: ClassFact,
  { order, at, day }: Change,
  checks: readonly Check[],
): void {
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
      pupil.marks.push({
        skill: fact.skill,
        mark: fact.mark,
        level: fact.level,
        seen: fact.seen,
        order,
        at,
        day: fact.day ?? day,
      });
      break;
    case 'note':
      pupil.notes[fact.skill] = fact.text;
      break;
    case 'placing':
      pupil.placings = placed(pupil.placings, fact, { day, order }, checks);
      break;
    case 'absence':
      if (fact.absent) pupil.absences.add(fact.day);
      else pupil.absences.delete(fact.day);
      pupil.marks = pupil.marks.filter(
        ({ skill, day }) => skill !== fact.unmarks || day !== fact.day,
      );
      break;
    case 'hand-in':
      takeIn(pupil, { ...fact, order, at, day });
      break;
    case 'hand-over':
      pupil.handIns = pupil.handIns.filter((work) => !sameWorkIn([work], fact));
  }
}
