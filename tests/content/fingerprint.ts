import { createHash } from 'node:crypto';

/** The same for equal values, whatever the order of their fields. */
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/**
 * All that makes a question this one: its numbers, board, sentence, choices and answers. A figure
 * counts by its label, which says all that it shows, so that it may be drawn better.
 */
function wholeOf({ skill, level, numbers, prompt, scene, entry, solution, alsoRight }) {
  const shown = { ...scene, figure: scene.figure?.label };
  return canonical({ skill, level, numbers, prompt, shown, entry, solution, alsoRight });
}

export const fingerprint = (exercises) =>
  exercises
    .map((exercise) => {
      const hash = createHash('sha256').update(wholeOf(exercise)).digest('hex').slice(0, 8);
      return `${exercise.kind} ${exercise.solution} ${hash}`;
    })
    .join('; ');
