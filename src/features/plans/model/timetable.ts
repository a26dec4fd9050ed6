import { sum } from '../../../shared/lists.ts';

/** The parts of every plan, in order. */
export const PARTS = [
  'game',
  'chalkboard',
  'warm-up',
  'demonstration',
  'play',
  'questions',
  'slips',
  'easier',
  'harder',
  'closing',
  'exit',
  'home',
] as const;

export type Part = (typeof PARTS)[number];

/** A plan is written for a period of this length. */
export const PERIOD = 30;

/** The parts that take time apart from play. Questions are asked while the tables play. */
const TAUGHT = { 'warm-up': 4, demonstration: 7, closing: 3, exit: 3, home: 1 };

/** Past this length young children stop listening, so all further time goes to play. */
const LONGEST_TEACHING = 45;

/** The minutes of each timed part, in order. They add up to the period. */
export function timetable(period = PERIOD): Map<Part, number> {
  const scale = Math.min(period, LONGEST_TEACHING) / PERIOD;
  const taught = new Map(
    Object.entries(TAUGHT).map(([part, minutes]) => [part, Math.round(minutes * scale)]),
  );
  taught.set('play', period - sum([...taught.values()]));
  return new Map(
    PARTS.flatMap((part) => {
      const minutes = taught.get(part);
      return minutes === undefined ? [] : [[part, minutes]];
    }),
  );
}
