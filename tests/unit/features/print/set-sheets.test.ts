import { describe, expect, it } from 'vitest';
import { answerInWords } from '../../../../src/exercises/model/answer-words.ts';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { LAYOUTS } from '../../../../src/features/print/model/worksheet/layout.ts';
import { setSheets } from '../../../../src/features/print/model/worksheet/set-sheets.ts';
import { wholeAnswer } from '../../../../src/features/print/model/worksheet/whole-answer.ts';
import { THEMES } from '../../../../src/features/puzzles/index.ts';
import { EMPTY_SET, exercisesOf, kindsOfSkill } from '../../../../src/features/sets/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { unwrap } from '../../../../src/shared/result.ts';
import { drawn, onBoard, setOf, stock } from './mixed-set.ts';
import { EDITIONS, faultsOn, wordsIn } from './reading.ts';

const english = translatorFor('en');
const posed = (set) => unwrap(exercisesOf(set, EVERY_KIND));
const printed = (set, { paper = 'a4', layout = 'full', t = english } = {}) =>
  setSheets(set, posed(set), { paper, layout }, t);
const linesOn = (sheets) =>
  sheets.flatMap(({ shapes }) => wordsIn(shapes, english)).map(({ text }) => text);

describe('a set on paper', () => {
  it('keeps its order, its title and its maker’s words', () => {
    const questions = [
      stock('win', 8, 'First'),
      onBoard('landing', 'Second'),
      onBoard('landing', 'Third'),
    ];
    const lines = linesOn(printed(setOf(questions, 'Friday')).slice(0, -1));
    expect(lines.filter((line) => /^(Friday|First|Second|Third)$/.test(line))).toEqual([
      'Friday',
      'First',
      'Second',
      'Third',
    ]);
  });

  it('has its answers on the key alone, under the mark of its sheet', () => {
    const sheets = printed(setOf([onBoard('landing'), onBoard('best'), stock('win', 8)], 'Friday'));
    const [pupils, key] = [linesOn(sheets.slice(0, -1)), linesOn(sheets.slice(-1))];
    expect(key.slice(-7)).toEqual([
      `${pupils[1]} · Friday`,
      ...['1.', 'top b', '2.', 'bottom C', '3.', 'bottom A (if they sow top d, then bottom D)'],
    ]);
    expect(pupils.join(' ')).not.toMatch(/(top|bottom) [a-f]\b/i);
    expect(linesOn(printed(setOf([onBoard('best')], 'Friday')))[1]).not.toBe(pupils[1]);
  });

  it('follows a win in three to its end', () => {
    expect(wholeAnswer(posed(setOf([stock('win', 12)]))[0], english)).toBe(
      'bottom A (if they sow top c, then bottom D (if they sow top d, then bottom E or bottom F))',
    );
  });

  it('answers every other kind as a worksheet’s key does', () => {
    const questions = SKILLS.flatMap((skill) =>
      kindsOfSkill(skill, EMPTY_SET.edition, EVERY_KIND).flatMap((_, kind) =>
        LEVELS.map((level) => ({ ...drawn(skill, kind), level })),
      ),
    );
    const answers = (inWords) => posed(setOf(questions)).map((one) => inWords(one, english));
    expect(answers(wholeAnswer)).toEqual(answers(answerInWords));
  });

  it.each(LAYOUTS)('is legible in the %s layout, whatever was typed', (layout) => {
    const set = setOf(
      [
        drawn('counting', 0, 'W'.repeat(80)),
        drawn('dividing', 0, `Ɛyɛ dɛ ${'你好ẹ̀'.repeat(10)}`),
        onBoard('captured'),
        ...THEMES.map((theme) => stock(theme, 12)),
      ],
      'W'.repeat(40),
    );
    const faults = EDITIONS.flatMap(({ paper, t }) =>
      printed(set, { paper, layout, t }).flatMap((sheet) => faultsOn(sheet, t, 2.2)),
    );
    expect(faults).toEqual([]);
    expect(linesOn(printed(set, { layout })).join('')).toContain('W'.repeat(80));
  });
});
