// All that show.html's address holds. Teachers bookmark it, so its names are permanent.
import type { Place } from '../../../board/model/board-view.ts';
import { heldIn } from '../../../exercises/model/hands/apparatus.ts';
import { houseOf, letterOf, SIDES } from '../../../rules/index.ts';
import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { quote } from '../../../shared/text.ts';
import { type Opening, queryOf, readOpening } from './address.ts';
import { questionsAbout } from './board-questions.ts';
import { stillExhibit } from './exhibit.ts';
import { holding, type Kit, KIT_NAMES, type KitName, kitOf, rangesOf } from './kits.ts';

export const BOARD_ROUTINES = ['move', 'ask', 'flash', 'cover', 'set-up'] as const;
export const KIT_ROUTINES = ['move', 'flash', 'cover'] as const;

export type Routine = (typeof BOARD_ROUTINES)[number];

export interface Display extends Opening {
  readonly routine: Routine;
  /** On show in place of the board. */
  readonly kit?: Kit;
  /** Places of the board, or holders of the kit. */
  readonly covered: readonly Place[];
  /** Its place among those that can be asked, from 0. */
  readonly question: number;
}

/** Only seeds that taps could have put there. */
function kitHolding(name: KitName, held: number[], size: number): Kit | undefined {
  const chosen = { seeds: sum(held), size: name === 'deal' ? held.length - 1 : size };
  const ranges = rangesOf(name);
  if (!ranges.every(([key, numbers]) => numbers.includes(chosen[key]))) return undefined;
  const kit = kitOf(name, Object.fromEntries(ranges.map(([key]) => [key, chosen[key]])));
  const { holders, mechanism } = kit.apparatus;
  const fits = holders.every(({ room = Infinity, bundle = 1 }, at) => {
    const seeds = held[at] ?? NaN;
    return seeds <= room && seeds % bundle === 0;
  });
  const isWhole = held.length === holders.length && (mechanism ?? sum(held) === kit.seeds);
  return fits && isWhole ? holding(kit, held) : undefined;
}

const placeNamed = (name: string): Place | undefined =>
  SIDES.find((side) => side === name) ?? houseOf(name);

export const questionNumbered = (text: string, questions: number): number | undefined =>
  /^[1-9]\d*$/.test(text) && Number(text) <= questions ? Number(text) - 1 : undefined;

export function readDisplay(address: URLSearchParams): Display {
  const opening = readOpening(address);
  const notices: Phrase[] = [...opening.notices];
  function read<Value>(
    name: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = address.get(name)?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      notices.push(phrase('show-bad-setting', { given: `${name}=${quote(text)}` }));
    return value;
  }

  const name = read('apparatus', (text) => KIT_NAMES.find((one) => one === text));
  const size = Number(address.get('size') ?? kitOf('groups').size);
  const kit =
    name &&
    (read('seeds', (text) =>
      /^\d+(-\d+)*$/.test(text) ? kitHolding(name, text.split('-').map(Number), size) : undefined,
    ) ??
      kitOf(name));
  const routines: readonly Routine[] = kit ? KIT_ROUTINES : BOARD_ROUTINES;
  const routine = read('do', (text) => routines.find((one) => one === text)) ?? 'move';
  const keepsMove = !kit && (routine === 'move' || routine === 'ask');
  const exhibit = keepsMove ? opening.exhibit : stillExhibit(opening.exhibit.position);
  const isThere = (place?: Place): place is Place =>
    kit ? typeof place === 'number' && place < kit.apparatus.holders.length : place !== undefined;
  const covered = read('covered', (text) => {
    const places = [...new Set(text.split('-').map(placeNamed))];
    return routine === 'cover' && places.every(isThere) ? places : undefined;
  });
  const question = read('question', (text) =>
    questionNumbered(text, questionsAbout(exhibit).length),
  );
  return {
    ...opening,
    exhibit,
    notices,
    routine,
    kit,
    covered: covered ?? [],
    question: question ?? 0,
  };
}

/** The query that `readDisplay` reads back. */
export function queryOfDisplay({
  exhibit,
  numerals,
  routine,
  kit,
  covered,
  question,
}: Display): string {
  const names = covered.map((place) => (typeof place === 'number' ? letterOf(place) : place));
  return [
    queryOf(exhibit, numerals),
    kit && `apparatus=${kit.name}&seeds=${heldIn(kit.apparatus).join('-')}`,
    kit?.name === 'groups' && `size=${kit.size}`,
    routine !== 'move' && `do=${routine}`,
    names.length > 0 && `covered=${names.join('-')}`,
    routine === 'ask' && question > 0 && `question=${question + 1}`,
  ]
    .filter(Boolean)
    .join('&');
}
