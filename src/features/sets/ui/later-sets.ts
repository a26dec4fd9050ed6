// A page with `<LaterSets />` fetches the prover, the kinds and their words once a set is opened.
import type { Exercise } from '../../../exercises/model/kind.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Result } from '../../../shared/result.ts';
import { runLaterScripts } from '../../../shared/ui/later.ts';
import type { QuestionSet } from '../model/question-set.ts';
import { skillsToFetch } from '../model/skills.ts';

/** `posing` is what every set needs: the prover and the puzzles' words. */
export type SetPart = Skill | 'posing';

interface Poser {
  fetch(part: SetPart): Promise<boolean>;
  pose(set: QuestionSet): Result<Exercise[], Phrase>;
}

let poser: Poser | undefined;

export function offerPoser(offered: Poser): void {
  poser = offered;
}

export const partsOfSet = (set: QuestionSet): SetPart[] => ['posing', ...skillsToFetch(set)];

/** For `Arrivals`. It tells whether the part arrived. */
export const fetchSetPart = async (part: SetPart): Promise<boolean> =>
  (await runLaterScripts('set-posing')) && poser !== undefined && poser.fetch(part);

/** A set's exercises, once all its parts have arrived. */
export function posedSet(set: QuestionSet): Result<Exercise[], Phrase> {
  if (!poser) throw new Error('The parts of the set have not arrived');
  return poser.pose(set);
}
