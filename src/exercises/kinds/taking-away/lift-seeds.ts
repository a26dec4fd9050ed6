import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, heldAt } from '../../model/hands/apparatus.ts';
import { handsQuestion, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { countingBack } from './parts/counting-back.ts';
import { drawTaking, leftSentence, lifted, ranges } from './parts/taking.ts';

const goneFrom = (made: Apparatus): number => heldAt(made, 0);

/** Lift some seeds from a house, and say how many are left. */
export default {
  id: 'lift-seeds',
  editions: { 2: 'taking-away' },
  ranges,
  byHand: true,
  generate(random, level) {
    const taking = drawTaking(random, level);
    const { whole, taken, left } = taking;
    const sentence = leftSentence(taking);

    return {
      numbers: taking,
      ...handsQuestion({
        prompt: phrase('lift-seeds-prompt', taking),
        start: { ...lifted(taking, 0), cue: 'hands-cue-take' },
        taps: times(taken, handleOf(1)),
        writes: (made) => (goneFrom(made) ? `${whole} − ${goneFrom(made)}` : String(whole)),
        aim: `${whole} − ${taken}`,
        flawIn(made) {
          const gone = goneFrom(made);
          if (gone === taken) return undefined;
          return gone < taken
            ? { say: phrase('lift-seeds-more', { gone, taken }), ringed: [handleOf(1)] }
            : { say: phrase('lift-seeds-fewer', { gone, taken }), ringed: [1] };
        },
        think: phrase('lift-seeds-think'),
        done: () => ({ say: phrase('lift-seeds-done', taking) }),
        followUp: () => ({
          numbers: taking,
          prompt: phrase('lift-seeds-left'),
          scene: { apparatus: lifted(taking, taken), sentence },
          ...countingBack(taking),
        }),
        paper: {
          prompt: phrase('lift-seeds-paper'),
          scene: onPaper([{ is: 'house', seeds: whole }], sentence),
          answer: String(left),
        },
      }),
    };
  },
} satisfies Kind;
