import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, heldAt, type Holder } from '../../model/hands/apparatus.ts';
import { miscount } from '../../model/hands/flaws.ts';
import { handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import type { Level } from '../../model/skills.ts';
import { choosing, seedsAtEnd } from './parts/acting.ts';
import type { PlotName } from './parts/plots.ts';
import { drawStory, otherAnswer, ranges } from './parts/story.ts';

/** In these, seeds come or go once. */
const ACTED: Record<Level, PlotName[]> = {
  1: ['gain', 'loss'],
  2: ['gained', 'lost'],
  3: ['before-gain', 'before-loss'],
};

const inFrame = (made: Apparatus): number => heldAt(made, 1);

/** Make a story happen to the seeds, pick its number sentence, and answer it. */
export default {
  id: 'act-story',
  editions: { 2: 'story-problems' },
  ranges,
  byHand: true,
  generate(random, level) {
    const story = drawStory(random, level, ACTED[level]);
    const { room, sentence, values } = story;
    const [from, to = from] = story.stops;
    // Seeds can come and go alike, so the apparatus doesn't say which the story wants.
    const frame: Holder = { is: 'frame', to: 'fill', room, seeds: from };
    const cue = sentence.startsWith('?') ? 'story-cue-back' : 'story-cue';
    const followUp = choosing(random, story, { apparatus: seedsAtEnd(story) });

    return {
      ...story.asked,
      ...handsQuestion({
        prompt: story.asked.prompt,
        start: { holders: [heapOf(room - from), frame], cue },
        taps: times(Math.abs(to - from), to > from ? 1 : handleOf(1)),
        writes(made) {
          const now = inFrame(made);
          if (now === from) return String(from);
          const done = `${from} ${now > from ? '+' : '−'} ${Math.abs(now - from)}`;
          return story.asksMoved ? `${done} = ${now}` : done;
        },
        flawIn(made) {
          const now = inFrame(made);
          const isMisled = story.misleads && now === otherAnswer(story);
          if (!isMisled && (now - from) * (to - from) >= 0) return miscount(now, to, [1]);
          return {
            say: phrase('story-how', values),
            ringed: [now < to ? 1 : handleOf(1)],
            slip: isMisled ? 'follows-word' : undefined,
          };
        },
        think: phrase('story-think', values),
        done: () => ({ say: phrase('story-acted') }),
        followUp: () => followUp,
        paper: {
          prompt: story.asked.prompt,
          scene: onPaper([frame], sentence),
          answer: String(story.answer),
        },
      }),
    };
  },
} satisfies Kind;
