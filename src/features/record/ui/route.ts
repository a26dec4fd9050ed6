import { type Level, LEVELS, type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { type Standing, STANDINGS } from '../../../exercises/model/standing.ts';
import { hashOf } from '../model/hash.ts';
import { type CheckRoute, readCheckRoute } from './check/route.ts';

export const VIEWS = ['mark', 'table', 'next', 'work', 'pupils', 'files'] as const;

export type View = (typeof VIEWS)[number] | 'new' | 'check' | 'reports';

/** Where the teacher is on the page. It stands in the address, so the back button works. */
export interface Route {
  readonly view: View;
  /** Only if the address names one. */
  readonly skill?: Skill;
  /** The group to mark, by its lowest standing. */
  readonly group?: Standing;
  readonly level?: Level;
  /** The id of the pupil whose family's slip is on view. */
  readonly pupil?: string;
  /** The whole of a link scanned from a pupil's screen: the assignment and the code. */
  readonly scanned?: string;
  /** The whole of a link that gives the class a set as an assignment. */
  readonly made?: string;
  readonly check?: CheckRoute;
}

export function readRoute(hash: string, isWide: boolean): Route {
  const address = hash.replace(/^#/, '');
  const parameters = new URLSearchParams(address);
  const skill = SKILLS.find((skill) => skill === parameters.get('skill'));
  const group = STANDINGS.find((standing) => standing === parameters.get('group'));
  const level = LEVELS.find((level) => String(level) === parameters.get('level'));
  if (parameters.has('code')) return { view: 'work', scanned: address };
  if (parameters.has('made')) return { view: 'work', made: address };
  if (parameters.get('view') === 'check')
    return { view: 'check', check: readCheckRoute(parameters) };
  const view = ([...VIEWS, 'new', 'reports'] as const).find(
    (view) => view === parameters.get('view'),
  );
  const pupil = parameters.get('pupil') ?? undefined;
  return { view: view ?? (isWide && !skill ? 'table' : 'mark'), skill, group, level, pupil };
}

export const hashFor = (
  view: View,
  skill?: Skill,
  { group, level }: Pick<Route, 'group' | 'level'> = {},
): string => hashOf({ view, skill, group, level });

export const slipHash = (pupil: string): string => hashOf({ view: 'reports', pupil });
