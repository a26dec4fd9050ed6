import {
  ALL_SEEDS,
  formatMoves,
  formatPosition,
  houseOf,
  parsePosition,
  play,
  type PositionFault,
  type Refusal,
  type RuleSet,
  SIDES,
  STANDARD_RULES,
  startPosition,
} from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { quote } from '../../../shared/text.ts';
import { gameOf, housesPlayed, type Match, startMatch, type Terms, withTurn } from './match.ts';
import { STRENGTHS } from './opponent/strengths.ts';

/*
 * One text serves as the saved game and as the end of a link, so it is permanent:
 *
 *   game=1&length=4&level=2&computer=north&finish=10&moves=FfBe
 *
 * `game` is the format. `length` comes before the moves, or last if there are none, so that a link
 * cut short is noticed wherever it was cut.
 */
const FORMAT = 1;

const CHOICES = {
  level: STRENGTHS,
  computer: SIDES,
  finish: ['majority', 'last-seed', ...range(1, ALL_SEEDS)] as RuleSet['finish'][],
  feeding: ['yes', 'no'],
  slam: ['spared', 'captured'],
  stopped: ['yes', 'no'],
} as const;

type Chosen = { -readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };

export function formatMatch(match: Match): string {
  const { start, rules, computer } = match.terms;
  const moves = housesPlayed(match);
  const line = formatPosition(start);
  const fields = {
    game: FORMAT,
    ...(moves.length > 0 && { length: moves.length }),
    level: computer?.level,
    computer: computer?.side,
    position: line === formatPosition(startPosition()) ? undefined : line,
    finish: rules.finish === STANDARD_RULES.finish ? undefined : rules.finish,
    feeding: rules.feeding ? undefined : 'no',
    slam: rules.grandSlam === STANDARD_RULES.grandSlam ? undefined : rules.grandSlam,
    stopped: match.turns.includes('stop') ? 'yes' : undefined,
    ...(moves.length > 0 ? { moves: formatMoves(moves) } : { length: 0 }),
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join('&');
}

const NAMES = ['game', 'length', 'position', 'moves', ...Object.keys(CHOICES)];

/** Mail and chat programs encode a link, some of them twice. A game's text is all ASCII. */
function decoded(text: string): string {
  const plainer = text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  return plainer === text ? text : decoded(plainer);
}

/** A link pasted from a message may bring the end of its sentence with it, or HTML's ampersands. */
const tidied = (text: string): string =>
  decoded(text)
    .replace(/&amp;/g, '&')
    .replace(/([\s.,;!?)]|%[\da-f]?)+$/i, '');

/** Whether the text stops in the name of a field, before any value. */
const stopsInName = (text: string): boolean =>
  NAMES.some((name) => `${name}=`.startsWith(text.slice(text.lastIndexOf('&') + 1)));

/** Tells a game, or the stump of one, from any other end of an address, such as a heading's name. */
export function looksLikeMatch(link: string): boolean {
  const text = tidied(link);
  return /(^|&)(game|moves|position)=/.test(text) || (text !== '' && 'game'.startsWith(text));
}

/** A link may be written by hand with no `length`, and so one that lost it opens, with a doubt. */
export function doubtAbout(link: string): Phrase | undefined {
  const text = tidied(link);
  const fields = new URLSearchParams(text);
  const isWhole = fields.has('length') && !stopsInName(text);
  return fields.has('game') && !fields.get('moves') && !isWhole
    ? phrase('play-link-doubt')
    : undefined;
}

type LinkFault =
  | 'option'
  | 'newer'
  | 'no-game'
  | 'cut'
  | 'length'
  | `position-${PositionFault['reason']}`
  | Refusal['reason'];

const fault = (reason: LinkFault, values?: Phrase['values']): Result<never, Phrase> =>
  fail(phrase(`play-link-${reason}`, values));

function readChoices(fields: URLSearchParams): Result<Chosen, Phrase> {
  const chosen: Record<string, unknown> = {};
  for (const [name, choices] of Object.entries(CHOICES)) {
    const found = fields.get(name);
    chosen[name] = choices.find((choice) => String(choice) === found);
    if (found !== null && chosen[name] === undefined) {
      return fault('option', { name, found: quote(found) });
    }
  }
  return succeed(chosen);
}

function readTerms(line: string | null, chosen: Chosen): Result<Terms, Phrase> {
  const start = line === null ? succeed(startPosition()) : parsePosition(line);
  if (!start.ok) return fault(`position-${start.error.reason}`);
  const { finish = STANDARD_RULES.finish, slam = STANDARD_RULES.grandSlam, level } = chosen;
  return succeed({
    start: start.value,
    rules: { finish, feeding: chosen.feeding !== 'no', grandSlam: slam },
    computer: level && { level, side: chosen.computer ?? 'north' },
  });
}

function readMoves(terms: Terms, letters: readonly string[]): Result<Match, Phrase> {
  let match = startMatch(terms);
  for (const [index, letter] of letters.entries()) {
    const house = houseOf(letter) ?? NaN;
    const played = play(gameOf(match), house);
    if (!played.ok) return fault(played.error.reason, { number: index + 1, letter });
    match = withTurn(match, house);
  }
  return succeed(match);
}

function readMatch(fields: URLSearchParams): Result<Match, Phrase> {
  const format = fields.get('game') ?? String(FORMAT);
  if (Number(format) > FORMAT) return fault('newer');
  if (format !== String(FORMAT)) return fault('no-game');

  const letters = Array.from(fields.get('moves') ?? '');
  const length = fields.get('length') ?? String(letters.length);
  if (!/^\d+$/.test(length)) return fault('option', { name: 'length', found: quote(length) });
  if (Number(length) !== letters.length) {
    return fault('length', { expected: Number(length), found: letters.length });
  }

  const chosen = readChoices(fields);
  if (!chosen.ok) return chosen;
  const terms = readTerms(fields.get('position'), chosen.value);
  if (!terms.ok) return terms;
  const match = readMoves(terms.value, letters);
  const stops = match.ok && chosen.value.stopped === 'yes' && !gameOf(match.value).outcome;
  return stops ? succeed(withTurn(match.value, 'stop')) : match;
}

/** A fault says what is wrong, in words for whoever opened the link. */
export function parseMatch(link: string): Result<Match, Phrase> {
  if (!looksLikeMatch(link)) return fault('no-game');
  const text = tidied(link);
  if (!text.includes('=')) return fault('cut');
  const read = readMatch(new URLSearchParams(text));
  // A cut would otherwise be blamed on the field that it left empty.
  return !read.ok && stopsInName(text) ? fault('cut') : read;
}
