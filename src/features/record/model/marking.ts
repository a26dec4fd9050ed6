import type { Skill } from '../../../exercises/model/skills.ts';
import type { Day } from './days.ts';
import type { ClassFact, Mark } from './facts.ts';
import { cellAt, type Row } from './table.ts';
import { cleanNote } from './text.ts';

/** Nothing where it would change nothing, so that a double tap takes one undo. */
export function marking(row: Row, skill: Skill, mark: Mark | null, today: Day): ClassFact[] {
  const { shown, against } = cellAt(row, skill);
  const own = shown?.source === 'teacher' ? shown : undefined;
  const isSame = mark ? own?.mark === mark && own.day === today && !against : !own;
  return isSame ? [] : [{ type: 'mark', pupil: row.pupil.id, skill, mark }];
}

export function noting(row: Row, skill: Skill, typed: string): ClassFact[] {
  const text = cleanNote(typed);
  return text === cellAt(row, skill).note
    ? []
    : [{ type: 'note', pupil: row.pupil.id, skill, text }];
}
