import type { Phrase } from '../../../shared/messages/phrase.ts';
import { CLASS_SIZE } from '../../plans/index.ts';
import { type Paper, PAPERS, SettingReader } from '../../print/index.ts';
import { readTerm, settingsIn, termAddress } from '../model/address.ts';
import { type Term, WEEKS } from '../model/term.ts';

/** `form` changes the term in the address, and `keep` begins one for the class. */
const VIEWS = ['calendar', 'form', 'keep', 'pack'] as const;

const OF_A_TERM = ['weeks', 'periods', 'groups', 'checked', 'from', 'missed', 'changes'];

/** What term.html's address asks for. */
export interface Visit {
  /** Without one, the page is about the open class's term. */
  readonly term?: Term;
  readonly view: (typeof VIEWS)[number];
  readonly week?: number;
  readonly pupils?: number;
  readonly have: 'nothing' | 'printer';
  readonly paper: Paper;
}

export function readVisit(address: string, own?: Term): { visit: Visit; notices: Phrase[] } {
  const settings = settingsIn(address);
  const read = new SettingReader(settings);
  const named = OF_A_TERM.some((name) => settings.has(name)) ? readTerm(address) : undefined;
  const weeks = { min: 1, max: (named?.term ?? own)?.weeks ?? WEEKS.max, usual: 1 };
  const visit = {
    term: named?.term,
    view: read.oneOf('view', VIEWS),
    week: settings.has('week') ? read.count('week', weeks) : undefined,
    pupils: settings.has('pupils') ? read.count('pupils', CLASS_SIZE) : undefined,
    have: read.oneOf('have', ['nothing', 'printer']),
    paper: read.oneOf('paper', PAPERS),
  };
  return { visit, notices: [...(named?.notices ?? []), ...read.notices] };
}

/** What `readVisit` reads back. Usual values are left out. */
export function visitAddress({ term, ...settings }: Visit): string {
  const usual: unknown[] = [undefined, VIEWS[0], 'nothing', PAPERS[0]];
  const query = Object.entries(settings)
    .filter(([, value]) => !usual.includes(value))
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
  const page = term ? termAddress(term) : 'term.html';
  return query ? `${page}${term ? '&' : '?'}${query}` : page;
}
