import { describe, expect, it } from 'vitest';
import { firstCut } from '../../src/build/letters.ts';
import { kindsOf } from '../../src/exercises/model/catalogue.ts';
import { LEVELS } from '../../src/exercises/model/skills.ts';
import { readMessages, translatorFor } from '../../src/shared/content/messages.ts';
import { range } from '../../src/shared/lists.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { asked } from '../unit/features/print/worksheets.ts';
import { ARITHMETIC, stepsOf } from './answers.ts';

function drawn(kind) {
  const random = seededRandom(kind.id);
  return LEVELS.flatMap((level) => range(1, 40).map(() => kind.generate(random, level)));
}

const kindOf = (id) => kindsOf('fractions').find((kind) => kind.id === id);

it('the bigger part is the one with more seeds, and the bigger name is the slip', () => {
  const sizeOf = ({ values }) => values && ARITHMETIC['part-numbers'].answer(values);
  for (const question of drawn(kindOf('bigger-part'))) {
    const { choices } = question.entry;
    const [one, other] = choices.filter(sizeOf);
    const most = Math.max(sizeOf(one), sizeOf(other));
    const [coarser, finer] = [one.values.parts, other.values.parts].sort();
    const isOneHeap = one.values.whole === other.values.whole;
    choices.forEach((choice, index) => {
      const isRight = sizeOf(one) === sizeOf(other) ? !sizeOf(choice) : sizeOf(choice) === most;
      const isByName = isOneHeap && choice.values?.parts === finer && finer > coarser;
      const { is, slip } = question.judge([index]);
      expect([is === 'right', slip === 'name-for-size']).toEqual([isRight, !isRight && isByName]);
    });
    const { prompt, solution } = stepsOf(question).at(-1);
    expect([prompt.id, solution]).toEqual(['part-prompt', [sizeOf(prompt)]]);
  }
});

it('a half is never drawn as a bare sign beside a handful’s number', () => {
  const random = seededRandom('handful');
  const { scene, entry } = kindOf('bigger-part').generate(random, 1);
  expect(scene.figure.shapes.map(({ text }) => text)).toEqual(entry.choices.slice(0, 2));
});

it('a sheet of level 1 asks about each half once, and has twelve of them', () => {
  for (const set of range(1, 10)) {
    const [sheet] = asked({ skills: ['fractions'], level: 1, questions: 12, set });
    expect(sheet.map(({ level }) => level)).toEqual(Array(12).fill(1));
    expect(new Set(sheet.map(({ numbers }) => numbers.whole)).size).toBe(12);
  }
});

describe('a fraction’s sign', () => {
  const textsIn = (shapes) => shapes.flatMap((one) => one.text ?? textsIn(one.shapes ?? []));

  it('is drawn with letters that every cut of the font has', () => {
    const scenes = kindsOf('fractions')
      .flatMap(drawn)
      .flatMap((question) => [question, ...question.hints.flat()])
      .map(({ scene }) => scene);
    const texts = scenes.flatMap((scene) => textsIn(scene?.figure?.shapes ?? []));
    const letters = new Set(texts.filter((text) => typeof text === 'string').join(''));
    expect(letters).toContain('4');
    const always = firstCut('');
    expect([...letters].filter((letter) => !always.includes(letter))).toEqual([]);
  });

  it.each(LANGUAGES)('is never left for a voice to guess at, in %s', (language) => {
    expect(readMessages(language, ['kinds-fractions'])).not.toMatch(/[¼-¾⅐-⅟⁄]|[\d}]\/[\d{]/);
  });

  it.each([
    ['en', 'The sign for three quarters: 3 over 4'],
    ['fr', 'Pour les trois quarts, on écrit 3 sur 4'],
    ['hu', 'Az egész háromnegyede számokkal: a vonal fölött 3, alatta 4'],
  ])('is spoken in words in %s', (language, words) => {
    const { scene } = drawn(kindOf('part-numbers')).find(({ numbers }) => numbers.taken === 3);
    expect(translatorFor(language)(scene.figure.label)).toBe(words);
  });
});
