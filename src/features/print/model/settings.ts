import { LEVELS, SKILLS } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import {
  type MessageId,
  type Phrase,
  phrase,
  type Values,
} from '../../../shared/messages/phrase.ts';
import type { BoardChoices } from './board/playing-board.ts';
import { PAPERS } from './paper.ts';
import { type Limits, SettingReader } from './setting-reader.ts';
import { LAYOUTS } from './worksheet/layout.ts';
import { VERSIONS } from './worksheet/version.ts';
import { FILLING, FIRST_EDITION_QUESTIONS, type WorksheetChoices } from './worksheet/worksheet.ts';

/** Why a setting was not taken as it was given. */
export interface Notice {
  readonly setting: string;
  readonly says: Phrase;
}

/** All that can be chosen on print.html. Its address holds these names, so they are permanent. */
export type PrintSettings = BoardChoices & WorksheetChoices;

export const LIMITS = {
  house: { min: 25, max: 120, usual: 50, units: { mm: 1, cm: 10 } },
  level: { min: 1, max: LEVELS.length, usual: 1 },
  questions: { min: 1, max: 30, usual: FILLING.enough },
  versions: { min: 1, max: VERSIONS.length, usual: 1 },
  set: { min: 1, max: 9999, usual: 1 },
} satisfies Record<string, Limits>;

/** The settings that choose a worksheet's questions. */
const CHOOSING = ['skills', 'level', 'questions', 'versions', 'set'];

/** To change one of these is to ask for new questions, and those are of the latest edition. */
export const RENEWING = ['skills', 'level', 'set'];

export function readSettings(given: URLSearchParams): {
  settings: PrintSettings;
  notices: Notice[];
} {
  const read = new SettingReader(given);
  const count = (setting: keyof typeof LIMITS): number => read.count(setting, LIMITS[setting]);
  const skills = read.someOf('skills', SKILLS);
  const edition = read.edition(CHOOSING);
  const questions = (): number | undefined => {
    if (edition > 1) return given.get('questions')?.trim() ? count('questions') : undefined;
    return read.count('questions', { ...LIMITS.questions, usual: FIRST_EDITION_QUESTIONS });
  };
  const settings: PrintSettings = {
    edition,
    paper: read.oneOf('paper', PAPERS),
    house: count('house'),
    letters: read.oneOf('letters', ['yes', 'no']) === 'yes',
    seeds: read.oneOf('seeds', ['no', 'yes']) === 'yes',
    skills: skills?.length ? skills : [SKILLS[0]],
    level: itemAt(LEVELS, count('level') - 1),
    questions: questions(),
    versions: count('versions'),
    layout: read.oneOf('layout', LAYOUTS),
    set: count('set'),
  };
  const notices = [...read.faults];
  const note = (setting: string, id: MessageId, values?: Values): void => {
    notices.push({ setting, says: phrase(id, { setting, ...values }) });
  };
  if (skills?.length === 0) note('skills', 'setting-no-skill');
  if (settings.skills.length > (settings.questions ?? Infinity)) {
    note('questions', 'setting-few-questions', { skills: settings.skills.length });
  }
  return { settings, notices };
}

/** The query that `readSettings` reads back. No value needs escaping. */
export const queryOf = (settings: PrintSettings): string =>
  Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value === true ? 'yes' : value === false ? 'no' : value}`)
    .join('&');
