import type { Skill } from '../../../exercises/model/skills.ts';
import { cutTo } from '../../../shared/text.ts';
import type { Day } from './days.ts';
import type { ClassFact, Mark } from './facts.ts';
import { type HandedIn, mayLackSlips, sameWorkIn } from './hand-ins.ts';
import { cellAt, type Row } from './table.ts';
import { cleanNote, roomFor } from './text.ts';

/** Nothing where it would change nothing, so that a double tap takes one undo. */
export function marking(row: Row, skill: Skill, mark: Mark | null, today: Day): ClassFact[] {
  const { shown, against } = cellAt(row, skill);
  const own = shown?.source === 'teacher' ? shown : undefined;
  const isSame = mark ? own?.mark === mark && own.day === today && !against : !own;
  const { pupil, seen } = row;
  return isSame ? [] : [{ type: 'mark', pupil: pupil.id, skill, mark, ...(seen && { seen }) }];
}

/** Nothing if the pupil has handed this in already, unless a scan brings slips that typing left out. */
export function handingIn({ pupil, seen }: Row, work: HandedIn): ClassFact[] {
  const held = sameWorkIn(pupil.handIns, work);
  if (held && !(work.scanned && mayLackSlips(held))) return [];
  const answers = [...work.answers];
  return [{ type: 'hand-in', pupil: pupil.id, ...work, answers, ...(seen && { seen }) }];
}

export function noting(row: Row, skill: Skill, typed: string): ClassFact[] {
  const { note } = cellAt(row, skill);
  const text = cutTo(cleanNote(typed), roomFor('note', note));
  return text === note ? [] : [{ type: 'note', pupil: row.pupil.id, skill, text }];
}
