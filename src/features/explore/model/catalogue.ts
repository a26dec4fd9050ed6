import { COURSE } from '../../../exercises/model/units.ts';
import type { Investigation } from './investigation.ts';

const files = import.meta.glob<Investigation>(
  ['./investigations/*.ts', './investigations/*/index.ts'],
  { eager: true, import: 'default' },
);

/** In the order in which the course makes a child ready for them. */
export const INVESTIGATIONS: readonly Investigation[] = Object.values(files).sort(
  (a, b) => COURSE.indexOf(a.skill) - COURSE.indexOf(b.skill),
);

/** The topics that a child's page needs, beyond the card's. */
export const topicsOfInvestigations = (): string[] => [
  'explore',
  'hands',
  ...new Set(INVESTIGATIONS.flatMap(({ id, topics = [] }) => [`explore-${id}`, ...topics])),
];
