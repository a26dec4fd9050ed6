import type { Kind } from './kind.ts';
import type { Skill } from './skills.ts';

const files = import.meta.glob<Kind>('../kinds/*/*.ts', { eager: true, import: 'default' });

/** Every kind: each file in kinds/<skill>/ is one. */
export const KINDS: readonly Kind[] = Object.values(files);

export const kindsOf = (skill: Skill): Kind[] => KINDS.filter((kind) => kind.skill === skill);

/** The topics that hold the messages of some kinds. */
export const topicsOfKinds = (kinds: readonly Kind[] = KINDS): string[] => [
  'exercise',
  'guide',
  'board',
  ...new Set(kinds.map((kind) => `kinds-${kind.skill}`)),
];
