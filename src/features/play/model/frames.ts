import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import { tellSweep, watchFrames } from '../../../exercises/model/guide/narration.ts';
import {
  type Game,
  type House,
  LAP,
  letterOf,
  seedsIn,
  type Step,
  stepsOfKind,
} from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { type Ask, askLanding, askScore } from './counting.ts';
import { gameOf, isComputer, type Match, playTurn, youIn } from './match.ts';
import { lastBoardOf, tellEnding, whoIs } from './telling.ts';

/** Milliseconds from one seed to the next. A game runs faster than a lesson. */
export const PACES = { slow: 900, steady: 450, quick: 200, instant: 0 } as const;

export type Pace = keyof typeof PACES;

/** One screenful of a turn. */
export interface TurnFrame extends MoveFrame {
  /** How long it stays, in seeds. */
  readonly length: number;
  /** The label of the button that it waits for. */
  readonly waitsFor?: Phrase;
  readonly ask?: Ask;
  /** Here the answer to the question has been shown, and a wrong one is explained. */
  readonly answers?: boolean;
}

/** A game tells only what a player might not follow, so its sowings are quiet. */
function frameFor(step: Step, frame: MoveFrame, firstLap: boolean): TurnFrame {
  const quiet = { ...frame, say: undefined };
  switch (step.kind) {
    case 'skip':
      return { ...frame, length: 4, waitsFor: firstLap ? phrase('card-next') : undefined };
    case 'gather':
      return { ...frame, length: 3 };
    case 'no-capture':
      return step.why === 'grand-slam'
        ? { ...frame, length: 1, waitsFor: phrase('card-next') }
        : { ...quiet, length: 1 };
    case 'store':
      return step.hand === 0 ? { ...frame, length: 4 } : { ...quiet, length: 1 };
    default:
      return { ...quiet, length: 1 };
  }
}

const hadLap = ({ games, turns }: Match): boolean =>
  turns
    .slice(0, -1)
    .some((turn, index) => turn !== 'stop' && seedsIn(itemAt(games, index).position, turn) > LAP);

function moveFrames(match: Match, game: Game, house: House, counting: boolean): TurnFrame[] {
  const { terms } = match;
  const { steps } = playTurn(game, house);
  const firstLap = hadLap(match) ? undefined : steps.find(({ kind }) => kind === 'skip');
  const { turn } = game.position;
  const byComputer = isComputer(terms, turn);
  const seeds = seedsIn(game.position, house);
  const title = phrase('play-sowing', { ...whoIs(terms, turn), from: letterOf(house), seeds });
  const frames: TurnFrame[] = watchFrames({ game, house }, youIn(terms)).map((frame, index) => ({
    ...(index > 0
      ? frameFor(itemAt(steps, index - 1), frame, steps[index - 1] === firstLap)
      : { ...frame, say: undefined, length: byComputer ? 2 : 0 }),
    title: frame.track ? frame.title : title,
  }));
  if (!counting || byComputer) return frames;

  // The frame after step n is frame n + 1, and frame 0 is the board before the move.
  const asked = steps.findIndex(({ kind }) => kind === 'chain-end') + 1;
  const ask = asked > 0 ? askScore(game, house) : askLanding(game, house);
  const answered = frames.length - (asked > 0 ? 1 : 2);
  return frames.map((frame, index) => ({
    ...frame,
    ...(index === asked && { ask, title: ask.prompt }),
    ...(index === answered && { answers: true, length: 4 }),
  }));
}

/** Says why the game is over, then counts each row into its store. */
function endFrames(match: Match, steps: readonly Step[]): TurnFrame[] {
  const { outcome } = gameOf(match);
  const sweeps = stepsOfKind(steps, 'sweep');
  if (!outcome || sweeps.length === 0) return [];
  const why: TurnFrame = {
    view: { board: lastBoardOf(match) },
    title: phrase('play-over'),
    say: tellEnding(match, outcome),
    length: 1,
    waitsFor: phrase('play-count-rows'),
  };
  const counting = sweeps.map((step) => ({
    ...tellSweep(step),
    view: { board: step.board, lifted: step.house },
    length: 3,
  }));
  return [why, ...counting];
}

/** All that is shown of a match's last turn. */
export function turnFrames(match: Match, counting: boolean): TurnFrame[] {
  const game = itemAt(match.games, -2);
  const turn = itemAt(match.turns, -1);
  return [
    ...(turn === 'stop' ? [] : moveFrames(match, game, turn, counting)),
    ...endFrames(match, playTurn(game, turn).steps),
  ];
}
