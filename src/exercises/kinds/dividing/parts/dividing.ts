import { range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { divisionSentence } from '../../../../shared/messages/signs.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Question } from '../../../model/kind.ts';
import { numberQuestion } from '../../../model/number-question.ts';
import type { Frame, Scene } from '../../../model/showing.ts';
import { asked, type Division } from './division.ts';
import type { WayToDivide } from './ways.ts';

/** The seeds after some steps, and how many those have used. */
function stepOf({ divisor }: Division, { way, after }: WayToDivide, steps: number): Scene {
  const factors = way === 'shares' ? [divisor, steps] : [steps, divisor];
  return { ...after(steps), sentence: `${factors.join(' × ')} = ${divisor * steps}` };
}

const oneStepShort = (division: Division, how: WayToDivide): Frame => ({
  say: phrase('dividing-goes-on', { way: how.way, over: division.left + division.divisor }),
  scene: stepOf(division, how, division.quotient - 1),
});

function remainderQuestion(division: Division, how: WayToDivide, seen: Scene): Question {
  const { total, divisor, quotient, left } = division;
  const used = total - left;
  const done = how.after(quotient);
  const scene = { ...done, sentence: `${total} − ${used} = ?` };

  return {
    numbers: division,
    prompt: phrase('dividing-left-prompt'),
    scene: { ...seen, sentence: divisionSentence(total, divisor, quotient, '?') },
    ...numberQuestion({
      answer: left,
      working: range(1, left).map((more) =>
        countFrame(more, { ...done, sentence: `${used} + ${more} = ${used + more}` }),
      ),
      solved: {
        say: phrase('dividing-left-solved', { ...division, way: how.way }),
        scene: { ...done, sentence: divisionSentence(total, divisor) },
      },
      mistakes: [
        { answer: left + divisor, slip: 'leaves-too-many', ...oneStepShort(division, how) },
        { answer: divisor - left, say: phrase('dividing-lacking'), scene },
      ],
      think: phrase('dividing-left-think', division),
      first: { say: phrase('dividing-used', { total, used }), scene },
    }),
  };
}

/** Asks for the quotient over a scene, and then for any remainder. */
export function dividing(division: Division, how: WayToDivide, seen: Scene): Question {
  const { total, divisor, quotient, left } = division;
  const told = { ...division, way: how.way };
  const at = (steps: number): Scene => stepOf(division, how, steps);

  return {
    numbers: division,
    prompt: phrase('dividing-prompt', told),
    scene: { ...seen, sentence: asked(division) },
    ...numberQuestion({
      answer: quotient,
      working: range(1, quotient).map((steps) => countFrame(steps, at(steps))),
      solved: {
        say: phrase('dividing-solved', told),
        scene: {
          ...how.after(quotient),
          sentence: divisionSentence(total, divisor, quotient, '?'),
        },
      },
      mistakes: [
        // Where nothing is left over, one short is as likely a slip in the table.
        {
          answer: quotient - 1,
          slip: left ? 'leaves-too-many' : undefined,
          ...oneStepShort(division, how),
        },
        {
          answer: quotient + 1,
          say: phrase('dividing-runs-out', { total, needed: (quotient + 1) * divisor }),
          scene: at(quotient),
        },
        { answer: total - divisor, say: phrase('dividing-took-once', told), scene: at(1) },
      ],
      think: phrase('dividing-think', told),
      first: { say: phrase('dividing-first', told), scene: at(1) },
      followUp: left ? remainderQuestion(division, how, seen) : undefined,
    }),
  };
}
