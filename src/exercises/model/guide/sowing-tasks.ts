import type { Game, House } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { STORE } from '../kind.ts';
import { refusalIn } from '../positions.ts';
import { dropSlipOf, type Hop } from '../sowing-slips.ts';
import type { Remark, Want } from './frame.ts';

export function liftTask(game: Game, house: House): Want {
  const show = { ringed: [house] };
  return {
    by: 'tap',
    place: house,
    hint: { say: phrase('guide-lift-star'), tone: 'hint', show },
    why(tapped) {
      const refusal = typeof tapped === 'number' ? refusalIn(game, tapped) : undefined;
      return { say: refusal ?? phrase('guide-lift-star'), tone: 'slip', show };
    },
  };
}

export function dropTask(hop: Hop): Want {
  const nextDoor = phrase('guide-next-door');
  const show = { ringed: [hop.next] };
  return {
    by: 'tap',
    place: hop.next,
    hint: { say: nextDoor, tone: 'hint', show },
    why(tapped): Remark {
      const cause = dropSlipOf(hop, typeof tapped === 'string' ? STORE : tapped);
      const unnamed = tapped === hop.from ? phrase('guide-start-stays-empty') : nextDoor;
      const { slip, say } = cause ?? { say: unnamed };
      // A double tap looks just like this slip, so it is answered and not held against anyone.
      if (tapped === hop.last) return { say, tone: 'hint' };
      return { say, tone: 'slip', slip, show: slip === 'wrong-way' ? { arrows: true } : show };
    },
  };
}
