import { countFrame } from '../../../../../exercises/model/count-along.ts';
import type { Apparatus } from '../../../../../exercises/model/hands/apparatus.ts';
import { times } from '../../../../../exercises/model/hands/task.ts';
import type { Scene } from '../../../../../exercises/model/showing.ts';
import { itemAt, range, sum } from '../../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../../shared/messages/phrase.ts';
import { workedOn } from '../../heap-bench.ts';
import type { Bench, Find, Hunt, Offer } from '../../investigation.ts';
import { across, asItLies, benchOf, justSown, rowApparatus, rowOn, rowSentence } from './row.ts';
import { playedOut, readyIn, rowThatClears, sown } from './solitaire.ts';

/** The seeds of the boards to play. The first leaves no choice, and the others have traps. */
const PLAYED = [2, 5, 9];
/** Boards are built with up to so many seeds. */
export const MOST_BUILT = 6;

const keyOf = (seeds: number): string => `board-${seeds}`;
const written = (seeds: number): string => `${asItLies(rowThatClears(seeds)).join('+')}=${seeds}`;

/** What to do when no house can be sown. */
function impasseOn(bench: Bench): Phrase | undefined {
  const row = rowOn(bench);
  if (sum(row) === 0) return phrase('tchoukaillon-cleared');
  return readyIn(row).length ? undefined : phrase('tchoukaillon-stuck', { seeds: sum(bench) });
}

function sowOn(bench: Bench, house: number): Bench | Phrase {
  const row = rowOn(bench);
  const seeds = row[house];
  if (seeds === undefined) return bench;
  if (readyIn(row).includes(house)) return benchOf(sown(row, house), itemAt(bench, 0) + 1);
  if (seeds === 0) return impasseOn(bench) ?? phrase('tchoukaillon-empty');
  return impasseOn(bench) ?? phrase(seeds > house ? 'tchoukaillon-past' : 'tchoukaillon-short');
}

/** The row after each move of the best play. */
const sowingsOn = (bench: Bench, store?: 'give'): Apparatus[] =>
  playedOut(rowOn(bench)).map(({ from, after }, turn) =>
    justSown(rowApparatus(benchOf(after, itemAt(bench, 0) + turn + 1), store), from),
  );

function boardToPlay(seeds: number): Find {
  const row = rowThatClears(seeds);
  const bench = benchOf(row);
  return {
    id: String(seeds),
    text: written(seeds),
    taps: [keyOf(seeds), ...playedOut(row).map(({ from }) => across(from))],
    played: [rowApparatus(bench), ...sowingsOn(bench)].map((apparatus) => ({ apparatus })),
    hint: phrase('tchoukaillon-play-hint', { seeds }),
  };
}

export const clearing = (): Hunt => ({
  id: 'clear',
  task: phrase('tchoukaillon-play'),
  cue: phrase('tchoukaillon-play-cue'),
  start: benchOf(rowThatClears(itemAt(PLAYED, 0))),
  scene: (bench) => ({ apparatus: rowApparatus(bench) }),
  keys: PLAYED.map((seeds) => ({ tap: keyOf(seeds), label: phrase('board-seeds', { seeds }) })),
  keyInUse: (bench) => keyOf(sum(bench)),
  tap(bench, tap) {
    const seeds = PLAYED.find((board) => keyOf(board) === tap);
    return seeds ? benchOf(rowThatClears(seeds)) : sowOn(bench, across(Number(tap)));
  },
  offer(bench) {
    const seeds = sum(bench);
    return sum(rowOn(bench)) === 0
      ? { find: String(seeds), show: [{ say: phrase('tchoukaillon-home', { seeds }) }] }
      : { show: [{ say: impasseOn(bench) ?? phrase('tchoukaillon-go-on') }] };
  },
  buildsOn: true,
  shelves: PLAYED.map((seeds) => ({ finds: [boardToPlay(seeds)] })),
  done: phrase('tchoukaillon-play-done'),
});

const built = (bench: Bench): Scene => ({
  apparatus: rowApparatus(bench, 'give'),
  sentence: sum(rowOn(bench)) ? rowSentence(rowOn(bench)) : undefined,
});

/** The board is played as well as it can be, and then laid out again to be built on. */
function tried(bench: Bench): Offer {
  const seeds = sum(rowOn(bench));
  if (seeds === 0) return { show: [{ say: phrase('tchoukaillon-bare') }] };
  const sowings = sowingsOn(bench, 'give').map((apparatus, turn) =>
    countFrame(turn + 1, { ...built(bench), apparatus }),
  );
  const left = seeds - sowings.length;
  const fault = phrase(left < seeds ? 'tchoukaillon-jams' : 'tchoukaillon-no-move', { left });
  const say = left ? fault : phrase('tchoukaillon-clears', { seeds });
  return {
    find: left ? undefined : String(seeds),
    show: [...sowings, { say, scene: built(bench) }],
  };
}

function boardToBuild(seeds: number): Find {
  const row = rowThatClears(seeds);
  return {
    id: String(seeds),
    text: written(seeds),
    taps: row.flatMap((held, house) => times(held, across(house))),
    hint: phrase('tchoukaillon-build-hint', { seeds, fewer: seeds - 1 }),
  };
}

const LAYING = workedOn(rowApparatus(benchOf([], MOST_BUILT), 'give'));

export const building = (): Hunt => ({
  id: 'build',
  task: phrase('tchoukaillon-build', { most: MOST_BUILT }),
  cue: phrase('tchoukaillon-build-cue'),
  start: LAYING.start,
  tap: (bench, tap) =>
    bench[0] === 0 && Number(tap) in bench ? phrase('tchoukaillon-spent') : LAYING.tap(bench, tap),
  scene: built,
  offer: tried,
  buildsOn: true,
  shelves: range(1, MOST_BUILT / 2).map((line) => ({
    finds: [2 * line - 1, 2 * line].map(boardToBuild),
  })),
  done: phrase('tchoukaillon-build-done'),
});
