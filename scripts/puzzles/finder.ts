import { type Level, LEVELS } from '../../src/exercises/model/skills.ts';
import { answersOf } from '../../src/features/puzzles/model/prover.ts';
import { puzzleOf, type StockPuzzle } from '../../src/features/puzzles/model/stock-puzzle.ts';
import { type Theme, THEMES } from '../../src/features/puzzles/model/themes.ts';
import { formatPosition, type House, letterOf } from '../../src/rules/index.ts';
import { itemAt } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { difficultyOf } from './difficulty.ts';
import { type Moment, playOut } from './games.ts';
import { areTwins, likenessOf } from './twins.ts';
import { isWishedFor } from './wishes.ts';

const MOST_GAMES = 50_000;
/** Some themes favour some houses. After so many games, a house may be the answer once more. */
const PATIENCE = 3_000;
/** A store below this is too far from winning for the search to be worth its time. */
const NEAR_WINNING = 17;

export interface Search {
  readonly seed: string;
  /** How many puzzles each theme should have at each level. */
  readonly perLevel: number;
}

/** A moment of a game as a stock puzzle that has no number yet. */
function draftOf({ game, played }: Moment, theme: Theme, level: Level): StockPuzzle | undefined {
  const draft = { theme, number: 0, level, position: formatPosition(game.position) };
  if (theme === 'win') {
    const near = game.position.stores.south >= NEAR_WINNING;
    return near ? { ...draft, moves: level === 3 ? 3 : 2 } : undefined;
  }
  if (theme !== 'before') return draft;
  if (played.captured > 0 || played.after.outcome) return undefined;
  return { ...draft, position: formatPosition(played.after.position), last: letterOf(played.last) };
}

const answerOf = (stock: StockPuzzle): House => itemAt(answersOf(puzzleOf(stock)), 0);

/** No house may be the answer so often that it pays to guess it. `slack` allows for more. */
function spreadsAnswers(
  draft: StockPuzzle,
  ofTheme: readonly StockPuzzle[],
  slack: number,
): boolean {
  const answer = answerOf(draft);
  const fairIn = (stocks: readonly StockPuzzle[]): boolean =>
    stocks.filter((stock) => answerOf(stock) === answer).length <= stocks.length / 5 + slack;
  return fairIn(ofTheme) && fairIn(ofTheme.filter(({ level }) => level === draft.level));
}

function isFresh(draft: StockPuzzle, known: readonly StockPuzzle[]): boolean {
  const likeness = likenessOf(puzzleOf(draft));
  return !known.some((stock) => areTwins(likeness, likenessOf(puzzleOf(stock))));
}

interface Gap {
  readonly theme: Theme;
  readonly level: Level;
}

/** The themes and levels that are still short of puzzles. */
const gapsIn = (stocks: readonly StockPuzzle[], perLevel: number): Gap[] =>
  THEMES.flatMap((theme) => LEVELS.map((level) => ({ theme, level }))).filter(
    (gap) =>
      stocks.filter(({ theme, level }) => theme === gap.theme && level === gap.level).length <
      perLevel,
  );

function suits(draft: StockPuzzle, known: readonly StockPuzzle[], slack: number): boolean {
  const ofTheme = known.filter(({ theme }) => theme === draft.theme);
  return (
    isWishedFor(puzzleOf(draft), draft.theme, draft.level) &&
    spreadsAnswers(draft, ofTheme, slack) &&
    isFresh(draft, known)
  );
}

/** Takes at most one puzzle from a game, since its positions are much alike. */
function findDrafts(existing: readonly StockPuzzle[], { seed, perLevel }: Search): StockPuzzle[] {
  const random = seededRandom(seed);
  const known = [...existing];
  for (let games = 0; ; games++) {
    const gaps = gapsIn(known, perLevel);
    if (gaps.length === 0) return known.slice(existing.length);
    if (games === MOST_GAMES) {
      const short = gaps.map(({ theme, level }) => `${theme} level ${level}`).join(', ');
      throw new Error(`After ${games} games there are still too few puzzles for: ${short}`);
    }
    const moments = playOut(random);
    const found = gaps
      .flatMap(({ theme, level }) => moments.flatMap((at) => draftOf(at, theme, level) ?? []))
      .find((draft) => suits(draft, known, Math.floor(games / PATIENCE)));
    if (found) known.push(found);
  }
}

const alongThePath = (one: StockPuzzle, other: StockPuzzle): number =>
  THEMES.indexOf(one.theme) - THEMES.indexOf(other.theme) ||
  one.level - other.level ||
  difficultyOf(puzzleOf(one)) - difficultyOf(puzzleOf(other));

/** Adds what is missing. A puzzle that is already there keeps its number and its position. */
export function findPuzzles(existing: readonly StockPuzzle[], search: Search): StockPuzzle[] {
  const stocks = [...existing];
  for (const draft of findDrafts(existing, search).sort(alongThePath)) {
    const taken = stocks.filter(({ theme }) => theme === draft.theme).map(({ number }) => number);
    stocks.push({ ...draft, number: Math.max(0, ...taken) + 1 });
  }
  return stocks.sort(alongThePath);
}
