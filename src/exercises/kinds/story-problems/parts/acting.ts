import { itemAt, range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Random } from '../../../../shared/random.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Apparatus } from '../../../model/hands/apparatus.ts';
import type { Question } from '../../../model/kind.ts';
import { answered, type Misstep, numberQuestion } from '../../../model/number-question.ts';
import { type Reason, reasonQuestion } from '../../../model/reason-question.ts';
import type { Frame, Scene } from '../../../model/showing.ts';
import { storyPicture, withQuestion } from './picture.ts';
import { otherAnswer, type Story, written } from './story.ts';

/** The seeds on their way from one number to another. Those that come, or are asked for, are gold. */
function seedsAt({ room, asksMoved }: Story, from: number, now: number): Apparatus {
  const seeds = asksMoved ? Math.max(from, now) : now;
  return { holders: [{ is: 'frame', room, seeds, kept: Math.min(from, now) }] };
}

export const seedsAtEnd = (story: Story): Apparatus =>
  seedsAt(story, itemAt(story.stops, -2), itemAt(story.stops, -1));

function opening(story: Story, sentence?: string): Frame {
  const [from] = story.stops;
  const scene = { apparatus: seedsAt(story, from, from), sentence };
  return { say: phrase('story-how', story.values), scene };
}

/** The story, seed by seed. */
function acted(story: Story, sentence?: string): Frame[] {
  const counts = story.stops.slice(1).flatMap((to, index) => {
    const from = itemAt(story.stops, index);
    return range(1, Math.abs(to - from)).map((moved) => {
      const now = from + moved * Math.sign(to - from);
      const scene = { apparatus: seedsAt(story, from, now), sentence };
      return countFrame(story.asksMoved ? moved : now, scene);
    });
  });
  return [opening(story, sentence), ...counts];
}

/** The reply to adding for taking away, or the reverse. */
const otherWay = ({ misleads, way }: Story): Omit<Misstep, 'answer'> =>
  misleads
    ? { slip: 'follows-word', say: phrase('slip-follows-word', { way }) }
    : { say: phrase('story-other-way', { way }) };

/** The marking and hints of a story that is answered on the pad. */
export function solving(story: Story): ReturnType<typeof numberQuestion> {
  const { big, small, answer, sentence, values } = story;
  const first = opening(story, sentence);
  const mistakes: Misstep[] =
    story.way === 'back-and-on'
      ? [{ answer: big - small, say: phrase('story-half-told') }]
      : [
          { answer: otherAnswer(story), ...otherWay(story), scene: first.scene },
          ...[big, small].map((told) => ({ answer: told, say: phrase('story-told', { told }) })),
        ];

  return numberQuestion({
    answer,
    working: acted(story, sentence),
    solved: {
      say: phrase('story-solved', { ...values, answer }),
      scene: { apparatus: seedsAtEnd(story), sentence: answered(sentence, answer) },
    },
    mistakes,
    think: phrase('story-think', values),
    first,
  });
}

/** Sentences with other answers than the story's. The first is the other operation, plainly put. */
function wrongSentences({ way }: Story): string[] {
  if (way === 'back-and-on') return ['B + S + T = ?', 'B + S − T = ?'];
  return way === 'on' ? ['B − S = ?', '? + S = B'] : ['B + S = ?', '? − S = B'];
}

/** Asks which number sentence tells the story, and then for its answer, beside some help. */
export function choosing(random: Random, story: Story, help: Scene): Question {
  const { sentence, values } = story;
  const figure = storyPicture(story);
  const first = opening(story);
  const wrongs = wrongSentences(story).map((wrong, index): Reason => {
    const { say = phrase('story-not-that'), slip } =
      index === 0 && story.misleads ? otherWay(story) : {};
    const again = { say: phrase('story-choose-again'), scene: { apparatus: seedsAtEnd(story) } };
    return {
      choice: written(wrong, story),
      slip,
      show: [{ say, scene: first.scene }, ...acted(story), again],
    };
  });
  const right: Reason = {
    choice: sentence,
    show: [{ say: phrase('story-chosen'), scene: { figure, sentence } }],
    followUp: { ...story.asked, scene: { ...help, sentence }, ...solving(story) },
  };

  return {
    ...story.asked,
    scene: { figure: withQuestion(figure) },
    ...reasonQuestion(random, { right, wrongs, think: phrase('story-think', values), first }),
  };
}
