import { kindsIn } from '../../../exercises/model/editions.ts';
import { type Exercise, type Kind, openersAmong, pose } from '../../../exercises/model/kind.ts';
import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import type { Round } from '../../../exercises/model/round.ts';
import type { RoundState } from '../../../exercises/model/round-state.ts';
import { itemAt } from '../../../shared/lists.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { addressOf, type Assignment, questionSkills, shortAddress } from './assignment.ts';
import { type DrawnAssignment, drawnSeed, drawnSkills } from './drawn.ts';

/** A question ends as wrong at the second wrong answer. */
const TRIES = 2;

export const sittingRound = (exercises: readonly Exercise[]): Round => ({
  length: exercises.length,
  tries: TRIES,
  deal: ({ length }) => itemAt(exercises, length),
});

/** The same for every pupil, and after every reload. Each skill's kinds take turns. */
export function assignedRound(assignment: DrawnAssignment, kinds: readonly Kind[]): Round {
  const random = seededRandom(drawnSeed(assignment));
  const exercises: Exercise[] = [];
  for (const skill of drawnSkills(assignment)) {
    const ofSkill = kindsIn(assignment.edition, kinds).filter((kind) => kind.skill === skill);
    const uses = ({ id }: Kind): number => exercises.filter(({ kind }) => kind === id).length;
    const leastUsed = ofSkill.filter((kind) => uses(kind) === Math.min(...ofSkill.map(uses)));
    // The links of edition 1 keep their order.
    const opens = assignment.edition > 1 && !ofSkill.some(uses);
    const open = opens ? openersAmong(ofSkill, assignment.level) : leastUsed;
    exercises.push(pose(pick(random, open), assignment.level, random, ...exercises));
  }
  return sittingRound(exercises);
}

/** A sitting is one pupil's way through one assignment. Its key is permanent. */
export const keyOfSitting = (assignment: Assignment): string =>
  `assignment ${shortAddress(addressOf(assignment))}`;

export const answersOf = (assignment: Assignment, { results, slips }: RoundState): MarkedAnswer[] =>
  results.map((result, index) => ({
    skill: itemAt(questionSkills(assignment), index),
    result,
    slip: slips[index],
  }));
