import type { Place, Viewer } from '../../../board/model/board-view.ts';
import { landingOf, play, seedsIn, type Step, stepsOfKind } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { unwrap } from '../../../shared/result.ts';
import { STORE } from '../kind.ts';
import { isSowing, stepsOf } from '../move-views.ts';
import type { GuidedMove } from '../showing.ts';
import { landingSlipOf } from '../sowing-slips.ts';
import { checkFrames, storeTask } from './capture-tasks.ts';
import type { MoveFrame, Remark } from './frame.ts';
import { resultOf, watchFrames } from './narration.ts';
import { dropTask, liftTask } from './sowing-tasks.ts';

/** Turns the frame before a step into the tasks by which the learner makes that step. */
function tasksBefore(step: Step, frame: MoveFrame, move: GuidedMove, done: Step[]): MoveFrame[] {
  const { game, house: from } = move;
  switch (step.kind) {
    case 'lift': {
      const view = { ...frame.view, ringed: [from] };
      return [{ ...frame, view, title: phrase('guide-ask-lift'), wants: liftTask(game, from) }];
    }
    case 'drop': {
      const last = stepsOfKind(done, 'drop').pop()?.house ?? from;
      const wants = dropTask({ from, last, next: step.house });
      // Before the first hop, nothing else shows the way.
      const view = { ...frame.view, arrows: last === from };
      return [{ ...frame, view, title: phrase('guide-ask-drop'), wants }];
    }
    // The frame after a skip explains it, and asks for the next seed.
    case 'skip':
      return [];
    case 'no-capture':
    case 'gather':
    case 'chain-end': {
      const landing = isSowing(itemAt(done, -1));
      return checkFrames(frame, { house: step.house, mover: game.position.turn, landing });
    }
    case 'store': {
      const view = { ...frame.view, ringed: [step.side] };
      const title = phrase('guide-ask-store', frame.title.values);
      return [{ ...frame, view, title, wants: storeTask(step.side) }];
    }
    case 'sweep':
      return [frame];
  }
}

export function judgeGuess({ game, house }: GuidedMove, guess: Place): Remark {
  const seeds = seedsIn(game.position, house);
  if (guess === landingOf(house, seeds)) {
    return { say: phrase('guide-guess-right', { seeds }), tone: 'good' };
  }
  const cause = landingSlipOf(house, seeds, typeof guess === 'string' ? STORE : guess);
  const say = cause?.say ?? phrase('guide-guess-wrong', { seeds });
  return { say, tone: 'slip', slip: cause?.slip };
}

/** The sowing is the answer to the guess: it plays by itself, and the guess keeps its ring. */
function predicting(frame: MoveFrame, move: GuidedMove, landed: boolean, guess?: Place): MoveFrame {
  if (guess === undefined) return frame;
  const view = { ...frame.view, ringed: [guess] };
  const { say, tone } = judgeGuess(move, guess);
  return landed ? { ...frame, view, say, tone } : { ...frame, view };
}

/** Names the winner and adds up the scores, if the move ends the game and the guide goes that far. */
function endingOf({ game, house, until }: GuidedMove, last: MoveFrame, you: Viewer): MoveFrame[] {
  const { outcome, position } = unwrap(play(game, house)).game;
  if (!outcome || until !== 'end') return [];
  const title = phrase('guide-title-over');
  const { south, north } = position.stores;
  const say = resultOf(outcome.winner, position.stores, you);
  const sentence = `${south} + ${north} = ${south + north}`;
  return [{ view: { board: last.view.board, hand: 0 }, title, say, sentence, tone: 'good' }];
}

/** Every screenful of a guided move, in order. */
export function framesOf(move: GuidedMove, you: Viewer, guess?: Place): MoveFrame[] {
  const watched = watchFrames(move, you);
  const ending = endingOf(move, itemAt(watched, -1), you);
  if (move.mode === 'watch') return [...watched, ...ending];
  const steps = stepsOf(move);
  const sown = steps.filter(isSowing).length;

  const tasks = watched.flatMap<MoveFrame>((plain, index) => {
    const predicted = move.mode === 'predict' && index <= sown;
    if (predicted && index === 0) {
      const hint = {
        say: phrase('guide-guess-hint'),
        tone: 'hint',
        show: { arrows: true },
      } as const;
      return { ...plain, title: phrase('guide-ask-guess'), wants: { by: 'guess', hint } };
    }
    const frame = predicted ? predicting(plain, move, index === sown, guess) : plain;
    const step = steps[index];
    if (!step) return { tone: 'good', ...frame, title: phrase('guide-title-done') };
    if (predicted && index < sown) return frame;
    return tasksBefore(step, frame, move, steps.slice(0, index));
  });
  return [...tasks, ...ending];
}
