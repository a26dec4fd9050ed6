import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KINDS } from '../../../../src/exercises/model/catalogue.ts';
import { type Exercise, type Kind, lookOf } from '../../../../src/exercises/model/kind.ts';
import { type Skill, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { unitOf } from '../../../../src/exercises/model/units.ts';
import {
  gainsBetween,
  planMix,
  planSkill,
  practiceRound,
  practiceSeed,
} from '../../../../src/features/practice/model/practice.ts';
import type { NewFact } from '../../../../src/pupil/model/facts.ts';
import { headwayAt, nextStep } from '../../../../src/pupil/model/path.ts';
import { itemAt } from '../../../../src/shared/lists.ts';
import { answer, finished, mastered, times, workFrom } from '../../pupil/work.ts';

const COURSE = SKILLS.map((skill) => ({ lesson: skill, skill }));
const count = (plan: Skill[], skill: Skill) => plan.filter((other) => other === skill).length;

describe('a mix', () => {
  it('begins with the first two skills', () => {
    expect(new Set(planMix([], COURSE))).toEqual(new Set(['counting', 'one-to-one']));
  });

  it('begins in the unit where a child’s own check placed them', () => {
    const plan = planMix(workFrom([{ type: 'placed', unit: 'multiply' }]), COURSE);
    expect(new Set(plan.map(unitOf))).toEqual(new Set(['multiply']));
  });

  it('asks enough of the skills in hand to master them, and brings back the longest unseen', () => {
    const work = workFrom(
      mastered('comparing'),
      mastered('counting'),
      mastered('one-to-one'),
      finished('adding'),
      finished('one-more'),
    );
    const plan = planMix(work, COURSE);
    const skills: Skill[] = ['adding', 'one-more', 'comparing', 'counting', 'one-to-one'];
    expect(skills.map((skill) => count(plan, skill))).toEqual([3, 3, 1, 1, 0]);
  });

  it('has eight questions, on skills that were met, and no two neighbours alike', async () => {
    const histories = fc.shuffledSubarray([...SKILLS], { minLength: 2 });
    await fc.assert(
      fc.property(histories, fc.nat(12), (met, known) => {
        const entries = met.map((skill, index) => (index < known ? mastered : finished)(skill));
        const plan = planMix(workFrom(...entries), COURSE);
        expect(plan).toHaveLength(8);
        expect(met).toEqual(expect.arrayContaining(plan));
        expect(plan.filter((skill, index) => skill === plan[index + 1])).toEqual([]);
      }),
    );
  });
});

/** Two kinds for every skill, so that the rules of practice are tested apart from the catalogue. */
const STAND_INS: Kind[] = SKILLS.flatMap((skill) =>
  ['one', 'other'].map((id) => ({ ...itemAt(KINDS, 0), id, skill })),
);

/** Plays a round, adding an attempt to the entries for each question. */
function playRound(
  plan: Skill[],
  entries: NewFact[],
  result: (index: number) => 'alone' | 'helped',
  kinds: readonly Kind[] = STAND_INS,
) {
  const source = new Set(plan).size > 1 ? 'mix' : 'practice';
  const round = practiceRound(practiceSeed(String(entries.length), plan, workFrom(entries)), kinds);
  const results: ('alone' | 'helped')[] = [];
  const asked: Exercise[] = [];
  while (results.length < round.length) {
    const exercise = round.deal(results);
    asked.push(exercise);
    results.push(result(results.length));
    entries.push(answer(exercise.skill, itemAt(results, -1), exercise.level, source));
  }
  return asked;
}

describe('a round of one skill', () => {
  it('rises and falls with the answers', () => {
    const asked = playRound(planSkill('counting'), [], (index) => (index < 4 ? 'alone' : 'helped'));
    expect(asked.map(({ level }) => level)).toEqual([1, 1, 1, 2, 2, 2, 1, 1]);
  });

  it.each([...new Set(KINDS.map(({ skill }) => skill))])(
    'of %s changes kind each time and repeats no question',
    (skill) => {
      const asked = playRound(planSkill(skill), [], () => 'alone', KINDS);
      expect(asked.filter(({ kind }, index) => kind === asked[index + 1]?.kind)).toEqual([]);
      expect(new Set(asked.map(lookOf)).size).toBe(8);
    },
  );
});

it('deals the same question for the same seed and results, whatever was dealt before', () => {
  const seed = practiceSeed('seed', planSkill('counting'), []);
  const [used, fresh] = [practiceRound(seed, KINDS), practiceRound(seed, KINDS)];
  used.again(used.deal(['helped', 'helped']));
  expect(lookOf(used.deal(times(4, 'alone')))).toBe(lookOf(fresh.deal(times(4, 'alone'))));
});

it('tells of new stars and higher levels, and of nothing else', () => {
  const rise = (skill: Skill) => times(3, answer(skill, 'alone'));
  const before = [mastered('counting'), rise('comparing')];
  const fall = times(2, answer('comparing', 'wrong', 2));
  const after = [...before, fall, rise('adding'), mastered('patterns')];
  expect(gainsBetween(workFrom(...before), workFrom(...after))).toMatchObject([
    { skill: 'adding', won: 'level', level: 2 },
    { skill: 'patterns', won: 'star' },
  ]);
});

it('leads a pupil who always takes the next step to master every skill', () => {
  const entries: NewFact[] = [];
  for (let steps = 0; steps < 3 * COURSE.length; steps++) {
    const work = workFrom(entries);
    const step = nextStep(work, COURSE);
    if (step.to === 'mix') playRound(planMix(work, COURSE), entries, () => 'alone');
    else if (step.to === 'practise') playRound(planSkill(step.skill), entries, () => 'alone');
    else entries.push(...finished(step.lesson));
  }
  const headways = COURSE.map((stop) => headwayAt(workFrom(entries), stop));
  expect(new Set(headways)).toEqual(new Set(['mastered']));
});
