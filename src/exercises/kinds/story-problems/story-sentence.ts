import type { Kind } from '../../model/kind.ts';
import { choosing } from './parts/acting.ts';
import { storyPicture } from './parts/picture.ts';
import { drawStory, ranges } from './parts/story.ts';

/** A story and its picture. Which number sentence tells it, and what is the answer? */
export default {
  id: 'story-sentence',
  editions: { 2: 'story-problems' },
  ranges,
  generate(random, level) {
    const story = drawStory(random, level);
    return {
      ...choosing(random, story, { figure: storyPicture(story) }),
      paperScene: {},
      paperAnswer: `${story.sentence} (${story.answer})`,
    };
  },
} satisfies Kind;
