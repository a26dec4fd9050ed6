import { kindsOf } from '../../../../exercises/model/catalogue.ts';
import { type Exercise, type Kind, lookOf, pose } from '../../../../exercises/model/kind.ts';
import { type Level, type Skill, SKILLS } from '../../../../exercises/model/skills.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { type Random, seededRandom, shuffle } from '../../../../shared/random.ts';

export const VERSIONS = ['A', 'B', 'C'] as const;

export interface QuestionChoices {
  readonly skills: readonly Skill[];
  readonly level: Level;
  readonly questions: number;
  /** The same set always has the same questions. */
  readonly set: number;
  /** How many of the versions to make. */
  readonly versions: number;
}

export interface Version {
  readonly name: (typeof VERSIONS)[number];
  readonly exercises: readonly Exercise[];
}

const CANDIDATES = 12;

/** The skills share the questions evenly, in the order of the course, and their kinds take turns. */
function kindsFor({ skills, questions, set }: QuestionChoices): Kind[] {
  const chosen = SKILLS.filter((skill) => skills.includes(skill));
  return chosen.flatMap((skill, place) => {
    const share = Math.ceil((questions - place) / chosen.length);
    const kinds = shuffle(seededRandom(`${set} ${skill}`), kindsOf(skill));
    return range(0, share - 1).map((turn) => itemAt(kinds, turn % kinds.length));
  });
}

/** Unlike the neighbours' question, new to its own sheet, and if it can be, with another answer. */
function deal(
  kind: Kind,
  level: Level,
  random: Random,
  own: Exercise[],
  beside: Exercise[],
): Exercise {
  const seen = own.map(lookOf);
  // Two kinds can ask the same sum in different words.
  const sums = own.map(({ scene }) => scene.sentence).filter((sentence) => sentence?.includes('='));
  const fault = (exercise: Exercise): number =>
    (seen.includes(lookOf(exercise)) ? 4 : 0) +
    (sums.includes(exercise.scene.sentence) ? 2 : 0) +
    (beside.some(({ solution }) => String(solution) === String(exercise.solution)) ? 1 : 0);

  let best = pose(kind, level, random, ...beside);
  for (let tried = 1; tried < CANDIDATES && fault(best) > 0; tried++) {
    const other = pose(kind, level, random, ...beside);
    if (fault(other) < fault(best)) best = other;
  }
  return best;
}

/** The versions ask the same kinds in the same order, so they are equally hard. */
export function versionsOf(choices: QuestionChoices): Version[] {
  const kinds = kindsFor(choices);
  const versions: Version[] = [];
  for (const name of VERSIONS.slice(0, choices.versions)) {
    const random = seededRandom(`${choices.set} ${name}`);
    const exercises: Exercise[] = [];
    for (const [index, kind] of kinds.entries()) {
      const beside = versions.map((version) => itemAt(version.exercises, index));
      exercises.push(deal(kind, choices.level, random, exercises, beside));
    }
    versions.push({ name, exercises });
  }
  return versions;
}
