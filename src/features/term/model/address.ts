import { type Standing, STANDINGS } from '../../../exercises/model/standing.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { ascending, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { quote } from '../../../shared/text.ts';
import { SettingReader } from '../../print/index.ts';
import { MOST_GROUPS } from '../../record/index.ts';
import {
  lengthOf,
  PERIODS,
  type Regrouping,
  type Resumption,
  type Term,
  USUAL_TERM,
  WEEKS,
  withGroups,
} from './term.ts';

/** The first that has questions for every skill. */
const FIRST_EDITION = 2;

const wordFor = ({ group, skill }: Resumption): string => `${group}-${skill}`;

const RESUMPTIONS = STANDINGS.flatMap((group) => COURSE.map((skill) => ({ group, skill })));

/** What `readTerm` reads back. Its names are permanent, and no value needs escaping. */
export function termAddress(term: Term): string {
  const { edition, weeks, periods, groups, isChecked, resumptions, missed, regroupings } = term;
  const from = resumptions.map(wordFor);
  const changes = regroupings.map((change) => [change.from, ...change.groups].join('-'));
  const settings = { edition, weeks, periods, groups, checked: isChecked ? 'yes' : '' };
  const query = Object.entries({ ...settings, from, missed, changes })
    .filter(([, value]) => String(value))
    .map(([name, value]) => `${name}=${value}`);
  return `term.html?${query.join('&')}`;
}

/** Reads `31-add-tens`. */
function regroupingIn(word: string, length: number): Regrouping | undefined {
  const [number, ...names] = word.split('-');
  const from = range(2, length).find((period) => String(period) === number);
  const groups = STANDINGS.filter((standing) => names.includes(standing));
  const isSound = groups.length === names.length && groups.length <= MOST_GROUPS;
  return from && groups.length > 0 && isSound ? { from, groups } : undefined;
}

export const settingsIn = (address: string): URLSearchParams =>
  new URLSearchParams(address.slice(address.indexOf('?') + 1));

/** From an address or its query. It always gives a usable term, and says what it could not use. */
export function readTerm(address: string): { term: Term; notices: Phrase[] } {
  const settings = settingsIn(address);
  const read = new SettingReader(settings);
  const size = { weeks: read.count('weeks', WEEKS), periods: read.count('periods', PERIODS) };
  const groups: readonly Standing[] = read.someOf('groups', STANDINGS) ?? [];
  const from = read.listOf('from', RESUMPTIONS.map(wordFor)) ?? [];
  const missed = read.listOf('missed', range(1, lengthOf(size) - 1).map(String)) ?? [];
  const start: Term = {
    ...size,
    edition: Math.max(FIRST_EDITION, read.edition([])),
    groups: groups.length > 0 ? groups.slice(0, MOST_GROUPS) : USUAL_TERM.groups,
    isChecked: read.oneOf('checked', ['no', 'yes']) === 'yes',
    resumptions: RESUMPTIONS.filter((one) => from.includes(wordFor(one))),
    missed: ascending(missed.map(Number)),
    regroupings: [],
  };

  const changes = settings.get('changes')?.split(',').filter(Boolean) ?? [];
  const term = changes
    .flatMap((word) => regroupingIn(word, lengthOf(size)) ?? [])
    .sort((a, b) => a.from - b.from)
    .reduce((before, change) => withGroups(before, change.from, change.groups), start);

  const { notices } = read;
  const unread = changes.filter((word) => !regroupingIn(word, lengthOf(size)));
  if (unread.length > 0)
    notices.push(phrase('setting-left-out', { setting: 'changes', given: quote(`${unread}`) }));
  if (groups.length > MOST_GROUPS)
    notices.push(phrase('term-too-many-groups', { most: MOST_GROUPS, given: groups.join(', ') }));
  return { term, notices };
}
