import { queryOf, stillExhibit } from '../../show/index.ts';
import { gameIn, type Plan } from '../model/plan.ts';

/** The address that puts one of a plan's positions on the class's screen. */
export const showPageFor = (plan: Plan, name: string): string =>
  `show.html?${queryOf(stillExhibit(gameIn(plan, name).position), plan.numerals === 'shown')}`;
