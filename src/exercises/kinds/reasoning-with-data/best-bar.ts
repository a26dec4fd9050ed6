import { barChart } from '../../../board/model/figures/move-charts.ts';
import { type House, letterOf, rowOf } from '../../../rules/index.ts';
import { moveOf, riskOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { finalView } from '../../model/move-views.ts';
import { firstFound, ownRowOnly } from '../../model/positions.ts';
import type { Frame, Showing } from '../../model/showing.ts';
import { drawProspects } from './parts/prospects.ts';

const ranges = {
  1: { best: [3, 5] },
  2: { best: [4, 8] },
  3: { best: [3, 8] },
} as const satisfies Kind['ranges'];

const ROW = rowOf('south');

/** Choose a move from its bars: the biggest win, or at level 3 the best win less its risk. */
export default {
  id: 'best-bar',
  editions: { 1: 'reasoning-with-data' },
  ranges,
  generate(random, level) {
    const { game, wins, risks, house } = firstFound(() => {
      const drawn = drawProspects(random, ranges[level].best);
      const risks = level === 3 ? ROW.map((from) => riskOf(moveOf(drawn.game, from))) : undefined;
      const gains = drawn.wins.map((won, from) => won - (risks?.[from] ?? 0));
      const [house, tie] = ROW.filter((from) => gains[from] === Math.max(...gains));
      const fair = house !== undefined && tie === undefined && itemAt(gains, house) > 0;
      // A risk is worth weighing only on a move that wins something.
      const tempting = !risks || ROW.some((from) => drawn.wins[from] && risks[from]);
      return fair && tempting && { ...drawn, risks, house };
    });
    const view = { board: game.position, stores: false, letters: true };
    const figure = barChart({ wins, risks, height: 136 });
    const read = (from: House): Frame => {
      const values = { letter: letterOf(from), won: itemAt(wins, from), risk: risks?.[from] ?? 0 };
      const id = risks ? 'best-bar-risked' : 'best-bar-won';
      const say = phrase(id, { ...values, best: from === house ? 'yes' : 'no' });
      return { say, scene: { board: { ...view, starred: [from] }, figure } };
    };
    const move = { game, house };
    const played: Showing = [
      { ...move, mode: 'watch' },
      { ...read(house), scene: { board: finalView(move) } },
    ];
    const ringed = [
      house,
      pick(
        random,
        ROW.filter((from) => from !== house && wins[from]),
      ),
    ];

    return {
      numbers: { best: Math.max(...wins) },
      prompt: phrase('best-bar-prompt', { level }),
      paperPrompt: phrase('best-bar-paper', { level }),
      scene: { board: view, figure },
      entry: { by: 'house' },
      refuse: ownRowOnly,
      ...expecting(house, { right: played, otherwise: (from) => [read(from)] }),
      hints: [
        { say: phrase('best-bar-think', { level }) },
        { say: phrase('best-bar-first'), scene: { board: { ...view, ringed }, figure } },
        [read(house)],
      ],
    };
  },
} satisfies Kind;
