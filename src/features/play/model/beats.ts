import type { Moment } from '../../../exercises/model/guide/moment.ts';
import { tellSweep, watchMoments } from '../../../exercises/model/guide/narration.ts';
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
export interface Beat extends Moment {
  /** How long it stays, in seeds. */
  readonly length: number;
  /** The label of the button that it waits for. */
  readonly waitsFor?: Phrase;
  readonly ask?: Ask;
  /** Here the answer to the question has been shown, and a wrong one is explained. */
  readonly answers?: boolean;
}

/** A game tells only what a player might not follow, so its sowings are quiet. */
function beatFor(step: Step, moment: Moment, firstLap: boolean): Beat {
  const quiet = { ...moment, say: undefined };
  switch (step.kind) {
    case 'skip':
      return { ...moment, length: 4, waitsFor: firstLap ? phrase('card-next') : undefined };
    case 'gather':
      return { ...moment, length: 3 };
    case 'no-capture':
      return step.why === 'grand-slam'
        ? { ...moment, length: 1, waitsFor: phrase('card-next') }
        : { ...quiet, length: 1 };
    case 'store':
      return step.hand === 0 ? { ...moment, length: 4 } : { ...quiet, length: 1 };
    default:
      return { ...quiet, length: 1 };
  }
}

const hadLap = ({ games, turns }: Match): boolean =>
  turns
    .slice(0, -1)
    .some((turn, index) => turn !== 'stop' && seedsIn(itemAt(games, index).position, turn) > LAP);

function moveBeats(match: Match, game: Game, house: House, counting: boolean): Beat[] {
  const { terms } = match;
  const { steps } = playTurn(game, house);
  const firstLap = hadLap(match) ? undefined : steps.find(({ kind }) => kind === 'skip');
  const { turn } = game.position;
  const byComputer = isComputer(terms, turn);
  const seeds = seedsIn(game.position, house);
  const title = phrase('play-sowing', { who: whoIs(terms, turn), from: letterOf(house), seeds });
  const beats: Beat[] = watchMoments({ game, house }, youIn(terms)).map((moment, index) => ({
    ...(index > 0
      ? beatFor(itemAt(steps, index - 1), moment, steps[index - 1] === firstLap)
      : { ...moment, say: undefined, length: byComputer ? 2 : 0 }),
    title: moment.track ? moment.title : title,
  }));
  if (!counting || byComputer) return beats;

  // The beat after step n is beat n + 1, and beat 0 is the board before the move.
  const asked = steps.findIndex(({ kind }) => kind === 'chain-end') + 1;
  const ask = asked > 0 ? askScore(game, house) : askLanding(game, house);
  const answered = beats.length - (asked > 0 ? 1 : 2);
  return beats.map((beat, index) => ({
    ...beat,
    ...(index === asked && { ask, title: ask.prompt }),
    ...(index === answered && { answers: true, length: 4 }),
  }));
}

/** Says why the game is over, then counts each row into its store. */
function endBeats(match: Match, steps: readonly Step[]): Beat[] {
  const { outcome } = gameOf(match);
  const sweeps = stepsOfKind(steps, 'sweep');
  if (!outcome || sweeps.length === 0) return [];
  const why: Beat = {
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
export function beatsOf(match: Match, counting: boolean): Beat[] {
  const game = itemAt(match.games, -2);
  const turn = itemAt(match.turns, -1);
  return [
    ...(turn === 'stop' ? [] : moveBeats(match, game, turn, counting)),
    ...endBeats(match, playTurn(game, turn).steps),
  ];
}
