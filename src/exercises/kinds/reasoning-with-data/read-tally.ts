import { barChart, tallyChart } from '../../../board/model/figures/move-charts.ts';
import { letterOf, rowOf } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick, shuffle } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { drawProspects } from './parts/prospects.ts';

const ranges = {
  1: { best: [4, 8] },
  2: { best: [5, 10] },
  3: { best: [6, 14] },
} as const satisfies Kind['ranges'];

/** Read a tally of what each move wins: one row, a difference, or a sum. It becomes a bar chart. */
export default {
  id: 'read-tally',
  editions: { 1: 'reasoning-with-data' },
  ranges,
  generate(random, level) {
    const { wins } = drawProspects(random, ranges[level].best);
    const best = Math.max(...wins);
    const winOf = (house: number): number => itemAt(wins, house);
    const [top = 0, ...rest] = shuffle(random, rowOf('south'))
      .filter(winOf)
      .sort((a, b) => winOf(b) - winOf(a));
    const [one, other] = [
      level === 1 ? pick(random, [top, itemAt(rest, 0)]) : top,
      pick(random, rest),
    ];
    const [a, b] = [winOf(one), winOf(other)];
    const answer = { 1: a, 2: a - b, 3: a + b }[level];
    const sentence = (second: number | string, end: number | string): string =>
      level === 1
        ? `${letterOf(one)}: ${end}`
        : `${a} ${level === 2 ? '−' : '+'} ${second} = ${end}`;
    const values = { level, one: letterOf(one), other: letterOf(other), a };
    const bars = barChart({ wins, height: 210 });
    const whole = {
      say: phrase('read-tally-bars'),
      scene: { figure: bars, sentence: sentence(b, answer) },
    };
    const helped = {
      say: phrase('read-tally-first', values),
      scene: { figure: bars, sentence: sentence('…', '?') },
    };

    return {
      numbers: { best },
      prompt: phrase('read-tally-prompt', values),
      scene: { figure: tallyChart(wins, level === 1 ? [one] : [one, other]) },
      entry: { by: 'count' },
      ...expecting(answer, {
        right: [whole],
        mistakes: (level === 2 ? [a, a + b] : []).map((total) => ({
          answer: total,
          slip: 'gives-total',
          show: [{ ...helped, say: phrase('read-tally-gap') }],
        })),
        otherwise: () => [helped],
      }),
      hints: [{ say: phrase('read-tally-think') }, helped, [whole]],
    };
  },
} satisfies Kind;
