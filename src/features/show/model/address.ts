import {
  ALL_SEEDS,
  formatPosition,
  houseOf,
  letterOf,
  parsePosition,
  type Position,
  startPosition,
} from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { quote } from '../../../shared/text.ts';
import { type Exhibit, exhibitWithMove, stillExhibit } from './exhibit.ts';

/** What show.html's address holds, and why any of it was not taken as given. */
export interface Opening {
  readonly exhibit: Exhibit;
  readonly numerals: boolean;
  readonly notices: readonly Phrase[];
}

/** Keeps each count that can be read in its place, for as long as there are seeds. */
function nearestPosition(line: string): Position {
  const fields = line.trim().split(/\s*[-–—,;\s]\s*/);
  let spare = ALL_SEEDS;
  const counts = range(0, 13).map((index) => {
    const seeds = Math.min(spare, Math.max(0, parseInt(fields[index] ?? '', 10) || 0));
    spare -= seeds;
    return seeds;
  });
  const mended = parsePosition([...counts, /n\s*$/i.test(line) ? 'N' : 'S'].join('-'));
  return mended.ok ? mended.value : startPosition();
}

function readPosition(line: string | null, notices: Phrase[]): Position {
  if (line === null) return startPosition();
  const parsed = parsePosition(line);
  if (parsed.ok) return parsed.value;
  const fault = parsed.error;
  // No game can be played on it, but a teacher may well start from an empty board.
  if (fault.reason === 'no-seeds') return startPosition(0);
  const found = quote(String(fault.found));
  notices.push(phrase('show-bad-position', { ...fault, found, most: ALL_SEEDS }));
  return nearestPosition(line);
}

function readExhibit(position: Position, letter: string | undefined, notices: Phrase[]): Exhibit {
  if (!letter) return stillExhibit(position);
  const house = houseOf(letter);
  const exhibit = house === undefined ? undefined : exhibitWithMove(position, house);
  if (exhibit?.ok) return exhibit.value;
  const given = quote(letter);
  notices.push(
    ...(exhibit
      ? [phrase('show-refused-move', { given }), exhibit.error]
      : [phrase('show-bad-move', { given })]),
  );
  return stillExhibit(position);
}

export function readOpening(address: URLSearchParams): Opening {
  const notices: Phrase[] = [];
  const position = readPosition(address.get('position'), notices);
  const exhibit = readExhibit(position, address.get('move')?.trim(), notices);
  const numerals = address.get('numerals')?.trim().toLowerCase() ?? 'shown';
  if (numerals !== 'shown' && numerals !== 'hidden') {
    notices.push(phrase('show-bad-numerals', { given: quote(numerals) }));
  }
  return { exhibit, numerals: numerals !== 'hidden', notices };
}

/** The query that `readOpening` reads back. Teachers bookmark it, so its names are permanent. */
export const queryOf = ({ position, move }: Exhibit, numerals: boolean): string =>
  [
    `position=${formatPosition(position)}`,
    ...(move ? [`move=${letterOf(move.house)}`] : []),
    ...(numerals ? [] : ['numerals=hidden']),
  ].join('&');
