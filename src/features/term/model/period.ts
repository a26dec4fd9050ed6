import type { Skill } from '../../../exercises/model/skills.ts';
import type { Form, Standing } from '../../../exercises/model/standing.ts';
import type { DayWork } from '../../classwork/index.ts';

/** What one group does in a period. Only `teach` needs the teacher. */
export interface GroupWork extends Omit<DayWork, 'seed'> {
  /** The lowest standing in the group, which names it. */
  readonly group: Standing;
}

export type Programme =
  /** The whole class learns the game, from that skill's plan. */
  | { readonly is: 'together'; readonly skill: Skill }
  | { readonly is: 'check'; readonly form: Form }
  /** `marked` is the work that ends on the exit ticket: that of the group which has the teacher. */
  | { readonly is: 'groups'; readonly work: readonly GroupWork[]; readonly marked: GroupWork }
  | { readonly is: 'missed' };

export type Period = Programme & {
  /** Through the whole term. All three count from 1. */
  readonly number: number;
  readonly week: number;
  readonly day: number;
  /** Gives the same questions on the phone and in the pack. A missed day doesn't change it. */
  readonly seed: number;
};
