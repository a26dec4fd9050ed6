import type { Kind, Question } from '../../../exercises/model/kind.ts';
import { type Level, LEVELS } from '../../../exercises/model/skills.ts';

/** The first level at which the kind itself draws numbers as large. */
export const levelFor = ({ ranges }: Kind, { numbers }: Question): Level =>
  LEVELS.find((level) =>
    Object.entries(ranges[level]).every(([name, [, most]]) => (numbers[name] ?? 0) <= most),
  ) ?? 3;
