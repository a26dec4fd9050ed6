// A note is stored when its field is left, as one change. Until then each letter goes to
// localStorage, which unlike the database is sure to be written before the page goes.
import { type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { noting } from '../model/marking.ts';
import type { Row } from '../model/table.ts';
import { everyRow, type OpenClass } from './open-class.ts';
import { withStorage } from './with-storage.ts';

const PREFIX = 'oware-note';

const keyOf = ({ pupil }: Row, skill: Skill): string => `${PREFIX} ${pupil.id} ${skill}`;

/** From before this page was opened. */
const leftOver = new Set(withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)));

export function draftNote(row: Row, skill: Skill, typed: string): void {
  const key = keyOf(row, skill);
  const isChanged = noting(row, skill, typed).length > 0;
  withStorage((storage) => (isChanged ? storage.setItem(key, typed) : storage.removeItem(key)));
}

export function saveNote(openClass: OpenClass, row: Row, skill: Skill, typed: string): void {
  openClass.add(noting(row, skill, typed));
  withStorage((storage) => storage.removeItem(keyOf(row, skill)));
}

/** Stores the notes that were being typed in this class when its page was last left. */
export function recoverNotes(openClass: OpenClass): void {
  if (leftOver.size === 0) return;
  for (const row of everyRow(openClass)) {
    for (const skill of SKILLS.filter((skill) => leftOver.delete(keyOf(row, skill)))) {
      const typed = withStorage((storage) => storage.getItem(keyOf(row, skill)));
      if (typeof typed === 'string') saveNote(openClass, row, skill, typed);
    }
  }
}
