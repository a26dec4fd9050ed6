import type { Place } from '../../../board/model/board-view.ts';
import type { Attempt } from '../../../exercises/model/attempt.ts';
import type { Remark } from '../../../exercises/model/guide/frame.ts';
import { judgeGuess } from '../../../exercises/model/guide/frames.ts';
import type { Level } from '../../../exercises/model/skills.ts';
import { type Game, type House, LAP, seedsIn } from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { type MessageId, type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { readCount } from '../../../shared/numerals.ts';
import { swapped } from '../../../shared/place-value.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';

interface Marked {
  readonly remark: Remark;
  readonly attempt: Attempt;
}

/** What Count with me asks about a move. A failure is no answer at all, and says why. */
export interface Ask {
  readonly for: 'landing' | 'score';
  readonly prompt: Phrase;
  /** The sum in which a score is typed. */
  readonly sentence?: string;
  /** A tap gives a place, and the number pad gives its text. */
  mark(given: Place | { typed: string }): Result<Marked, Phrase>;
}

const levelFor = (number: number, easy: number, middling: number): Level =>
  number <= easy ? 1 : number <= middling ? 2 : 3;

const marked = (remark: Remark, about: Omit<Attempt, 'result'>): Result<Marked, never> =>
  succeed({
    remark,
    attempt: { ...about, result: remark.tone === 'good' ? 'alone' : 'wrong', slip: remark.slip },
  });

export function askLanding(game: Game, house: House): Ask {
  const seeds = seedsIn(game.position, house);
  const about =
    seeds > LAP
      ? ({ skill: 'remainders', level: levelFor(seeds, 15, 2 * LAP) } as const)
      : ({ skill: 'counting-on', level: levelFor(seeds, 4, 7) } as const);
  return {
    for: 'landing',
    prompt: phrase('play-ask-landing', { seeds }),
    mark(given) {
      // No seed lands where it started, so this is a double tap and not a guess.
      if (given === house || typeof given === 'object') return fail(phrase('play-ask-elsewhere'));
      const remark = judgeGuess({ game, house, mode: 'predict' }, given);
      return marked({ ...remark, show: { ringed: [given] } }, { ...about, kind: 'game-landing' });
    },
  };
}

export function askScore(game: Game, house: House): Ask {
  const { chain, captured: won } = moveOf(game, house);
  const from = game.position.stores[game.position.turn];

  const score = from + won;
  const slips: ['counts-houses' | 'swaps-tens-and-ones', number][] = [
    ['counts-houses', from + chain.length],
    ['swaps-tens-and-ones', score > 10 ? swapped(score) : NaN],
  ];
  return {
    for: 'score',
    prompt: phrase('play-ask-score', { from, won }),
    sentence: `${from} + ${won} = ?`,
    mark(given) {
      const count = readCount(typeof given === 'object' ? given.typed : '');
      if (!count.ok) return fail(phrase(`unreadable-${count.error.reason}`));
      const right = count.value === score;
      const causes = slips.filter(([, answer]) => !right && answer === count.value);
      const slip = causes.length === 1 ? causes[0]?.[0] : undefined;
      const id: MessageId = right ? 'play-score-right' : `play-score-${slip ?? 'wrong'}`;
      const say = phrase(id, { from, won, score, given: count.value });
      return marked(
        { say, tone: right ? 'good' : 'slip', slip },
        { skill: 'tens-and-ones', kind: 'game-score', level: levelFor(score, 10, 20) },
      );
    },
  };
}
