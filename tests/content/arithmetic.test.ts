import { describe, expect, it } from 'vitest';
import { KINDS } from '../../src/exercises/model/catalogue.ts';
import { pose } from '../../src/exercises/model/kind.ts';
import { mark } from '../../src/exercises/model/marking.ts';
import { FIRST_EDITION_OF, LEVELS, SKILLS } from '../../src/exercises/model/skills.ts';
import { range } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { answersTo, ARITHMETIC, numbersOf, stepsOf } from './answers.ts';
import { isFalse } from './proofreading.ts';

const EACH_LEVEL = 60;
const NUMBER_SKILLS = SKILLS.filter((skill) => FIRST_EDITION_OF[skill] > 1);
const CHECKED = KINDS.filter(({ id, skill }) => NUMBER_SKILLS.includes(skill) || id in ARITHMETIC);

/** A choice is known by its sign or its message. */
function meaningOf({ entry }, answer) {
  const choice = entry.choices?.[answer[0]];
  return choice?.id ?? choice ?? (answer.length > 1 ? String(answer) : answer[0]);
}

it.each(NUMBER_SKILLS)(
  '%s has three kinds to practise, one by hand, and a reason to give',
  (skill) => {
    const { true: taught = [], false: practised = [] } = Object.groupBy(
      KINDS.filter((kind) => kind.skill === skill),
      ({ lessonOnly }) => lessonOnly,
    );
    expect(practised.length).toBeGreaterThanOrEqual(3);
    expect(practised.filter(({ byHand }) => byHand)).not.toEqual([]);
    expect(taught.filter((kind) => kind.generate(seededRandom(1), 1).entry.listed)).not.toEqual([]);
  },
);

describe.each(CHECKED.map((kind) => [kind.id, kind]))('%s', (id, kind) => {
  const random = seededRandom(id);
  const questions = LEVELS.flatMap((level) =>
    range(1, EACH_LEVEL).map(() => pose(kind, level, random)),
  );
  const { answer, arranged, slips = {} } = ARITHMETIC[id] ?? {};

  it('has the answer that plain arithmetic gives', () => {
    // hands.test.ts marks the arrangements.
    if (questions[0].entry.by === 'hands') return expect(arranged).toBeDefined();
    for (const question of questions) {
      expect(meaningOf(question, question.solution)).toBe(answer(numbersOf(question)));
    }
  });

  it('writes nothing false under a right answer, or in a hint', () => {
    const frames = questions
      .flatMap(stepsOf)
      .flatMap((step) => [...step.hints.flat(), ...mark(step, step.solution).show]);
    expect(frames.map(({ scene }) => scene?.sentence).filter(isFalse)).toEqual([]);
  });

  it('names each slip for the answer that it leads to, and never for a right one', () => {
    const raised = new Set();
    for (const question of questions) {
      for (const step of stepsOf(question)) {
        for (const given of answersTo({ ...question, ...step })) {
          const { is, slip } = mark(step, given);
          if (!slip) continue;
          expect(is).toBe('wrong');
          raised.add(slip);
          if (step.entry.by === 'hands' || !(slip in slips || step === question)) continue;
          expect([slips[slip]?.(numbersOf(question))].flat(), slip).toContain(
            meaningOf(step, given),
          );
        }
      }
    }
    expect([...raised]).toEqual(expect.arrayContaining(Object.keys(slips)));
  });
});

it.each(LEVELS)(
  'every-way asks until each split is found, and takes none twice, at level %i',
  (level) => {
    const random = seededRandom(level);
    const kind = KINDS.find(({ id }) => id === 'every-way');
    for (const question of range(1, 20).map(() => kind.generate(random, level))) {
      const { whole } = question.numbers;
      const steps = stepsOf(question);
      const found = steps.map(({ solution: [, one, other] }) => Math.min(one, other));
      const splits = range(1, 10).filter((part) => part <= whole - part && whole - part <= 10);
      expect(found.toSorted((a, b) => a - b)).toEqual(splits);
      expect(mark(steps[1], [0, whole - found[0], found[0]]).is).not.toBe('right');
    }
  },
);
