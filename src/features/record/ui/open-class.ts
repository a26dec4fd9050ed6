import type { TemplateResult } from 'lit';
import type { Level, Skill } from '../../../exercises/model/skills.ts';
import type { Day } from '../model/days.ts';
import type { ClassFact } from '../model/facts.ts';
import type { HandedIn } from '../model/hand-ins.ts';
import type { SchoolClass } from '../model/school-class.ts';
import { removedRows, type Row } from '../model/table.ts';

export type Dialog =
  | {
      readonly about: 'cell';
      readonly pupil: string;
      readonly skill: Skill;
      readonly level?: Level;
    }
  | { readonly about: 'pupil' | 'move'; readonly pupil: string }
  | { readonly about: 'hand-in'; readonly pupil: string; readonly work: HandedIn }
  | { readonly about: 'erasing' };

/** What every view of the recording table is given: one class, and the ways to act on it. */
export interface OpenClass {
  readonly classId: string;
  readonly schoolClass: SchoolClass;
  readonly table: readonly Row[];
  /** The pupils' profiles on this device. */
  readonly profiles: readonly { readonly id: string; readonly name: string }[];
  /** The id of the lesson that teaches each skill. */
  readonly lessons: Readonly<Partial<Record<Skill, string>>>;
  today(): Day;
  add(facts: ClassFact[]): void;
  /** Opens a dialog, or closes it. */
  open(dialog?: Dialog): void;
  print(sheet: TemplateResult): void;
}

export const rowOfPupil = ({ table }: OpenClass, pupil: string | undefined): Row | undefined =>
  table.find((row) => row.pupil.id === pupil);

/** The table, and then the pupils who were removed. */
export const everyRow = ({ table, schoolClass }: OpenClass): Row[] => [
  ...table,
  ...removedRows(schoolClass),
];
