import type { Skill } from '../../../exercises/model/skills.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import { answersIn, climb, FIRST_RUNG, isMastered } from '../../../pupil/model/mastery.ts';
import { itemAt } from '../../../shared/lists.ts';

export const GROWTHS = ['seed', 'sprout', 'leaves', 'bud', 'flower'] as const;

export type Growth = (typeof GROWTHS)[number];

/** A plant goes by the highest level that was ever reached, so it never withers. */
export function growthOf(work: readonly PupilFact[], skill: Skill): Growth {
  if (isMastered(work, skill)) return 'flower';
  let [rung, highest] = [FIRST_RUNG, 0];
  for (const answer of answersIn(work, skill)) {
    rung = climb(rung, answer);
    highest = Math.max(highest, rung.level);
  }
  return itemAt(GROWTHS, highest);
}
