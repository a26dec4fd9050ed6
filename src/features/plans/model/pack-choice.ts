import type { Edition } from '../../../exercises/model/editions.ts';
import { type Level, LEVELS, type Skill } from '../../../exercises/model/skills.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { type Limits, type Paper, PAPERS, SettingReader } from '../../print/index.ts';
import type { Extras } from './materials.ts';
import { PERIOD } from './timetable.ts';

export const EQUIPMENT = ['printer', 'screen', 'phones'] as const;

type Equipment = (typeof EQUIPMENT)[number];

/** What the planner knows of a lesson. */
export interface PackLesson {
  readonly id: string;
  readonly title: string;
  readonly skill: Skill;
  readonly extras: Extras;
  /** The address that shows the first position of its plan, if it has one. */
  readonly showPage?: string;
}

/** All that a teacher tells the planner. Its address holds these names, so they are permanent. */
export interface PackChoice {
  readonly pupils: number;
  readonly levels: readonly Level[];
  /** The length of one period. */
  readonly minutes: number;
  readonly have: readonly Equipment[];
  /** Ids, in the teacher's order. */
  readonly lessons: readonly string[];
  readonly paper: Paper;
  /** Of its worksheets' questions. */
  readonly edition: Edition;
}

/** With no printer, questions are copied in chalk. A link of edition 1 keeps its worksheets. */
export const usesChalk = ({ have, edition, levels }: PackChoice): boolean =>
  !have.includes('printer') && edition > 1 && levels.length > 0;

export const CLASS_SIZE: Limits = { min: 1, max: 200, usual: 40 };
const MINUTES: Limits = { min: 20, max: 120, usual: PERIOD, units: { min: 1, h: 60 } };

/** Always gives a usable choice, and says where it is not what was asked for. */
export function readChoice(
  address: URLSearchParams,
  lessonIds: readonly string[],
): { choice: PackChoice; notices: Phrase[] } {
  const read = new SettingReader(address);
  /** A list may be empty on purpose. One that holds only unknown words is as good as left out. */
  const listed = (setting: string, options: readonly string[], usual: string[]): string[] => {
    const found = read.listOf(setting, options);
    const spoilt = found?.length === 0 && read.faults.some((fault) => fault.setting === setting);
    return found && !spoilt ? found : usual;
  };

  const pupils = read.count('pupils', CLASS_SIZE);
  const levels = listed('levels', LEVELS.map(String), ['1']);
  const minutes = read.count('minutes', MINUTES);
  const have = listed('have', [...EQUIPMENT, 'nothing'], []);
  const choice = {
    pupils,
    levels: LEVELS.filter((level) => levels.includes(String(level))),
    minutes,
    have: EQUIPMENT.filter((thing) => have.includes(thing)),
    lessons: listed('lessons', lessonIds, lessonIds.slice(0, 1)),
    paper: read.oneOf('paper', PAPERS),
    edition: read.edition(['lessons', 'levels']),
  };
  return { choice, notices: read.notices };
}

/** The query that `readChoice` reads back. No value needs escaping. */
export const choiceQuery = ({
  pupils,
  levels,
  minutes,
  have,
  lessons,
  paper,
  edition,
}: PackChoice): string =>
  `edition=${edition}&pupils=${pupils}&levels=${levels}&minutes=${minutes}&have=${have}&lessons=${lessons}&paper=${paper}`;

/** Moves an item some places along, but never past an end. */
export function shifted<T>(items: readonly T[], item: T, places: number): T[] {
  const others = items.filter((other) => other !== item);
  const place = Math.max(0, items.indexOf(item) + places);
  return [...others.slice(0, place), item, ...others.slice(place)];
}
