import { describe, expect, it } from 'vitest';
import { lookOf } from '../../../../src/exercises/model/kind.ts';
import { paperWords } from '../../../../src/exercises/model/paper-words.ts';
import { FIRST_EDITION_OF, LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { LAYOUTS } from '../../../../src/features/print/model/worksheet/layout.ts';
import { picturesOf } from '../../../../src/features/print/model/worksheet/pictures.ts';
import { sharingBoards } from '../../../../src/features/print/model/worksheet/shared-boards.ts';
import { sum } from '../../../../src/shared/lists.ts';
import { EDITIONS, faultsOn } from './reading.ts';
import { asked, english, EVERY_SHEET, made, sheetsOf, textOn, wordsOn } from './worksheets.ts';

describe('a worksheet’s questions', () => {
  it.each(SKILLS)('of %s differ from a neighbour’s, and are of the same kind', (skill) => {
    for (const sheet of sheetsOf(skill).filter(({ level }) => level > 1)) {
      const versions = asked({ ...sheet, questions: 2, versions: 3 });
      for (const index of [0, 1]) {
        const beside = versions.map((exercises) => exercises[index]);
        expect(new Set(beside.map(({ kind }) => kind)).size).toBe(1);
        expect(new Set(beside.map(lookOf)).size, `${beside[0].kind} ${sheet.level}`).toBe(3);
      }
    }
  });

  it('depend on the set, and not on the paper, the layout or the other versions', () => {
    const looks = (change) => asked({ questions: 8, ...change })[0].map(lookOf);
    expect(looks({ paper: 'letter', layout: 'half', versions: 3 })).toEqual(looks({}));
    expect(looks({ set: 8 })).not.toEqual(looks({}));
    expect(looks({ questions: 12 })).toEqual(expect.arrayContaining(looks({})));
  });

  it('come from the level above, last and announced, when level 1 has too few', () => {
    const choices = { skills: ['equal-groups'], level: 1, questions: 10 };
    const levels = asked(choices)[0].map(({ level }) => level);
    expect(levels.join('')).toMatch(/^1+2+$/);
    const { sheets, key, shortage } = made(choices);
    expect(shortage.map(({ id }) => id)).toEqual(['worksheet-borrows-harder']);
    expect(textOn([key])).toContain(english(shortage[0]));
    const words = wordsOn(sheets).map(({ text }) => text);
    expect(words.slice(words.indexOf('A little harder'))).toContain(`${levels.indexOf(2) + 1}`);
  });

  it('stop short, and say so, when that has too few as well', () => {
    const choices = { skills: ['remainders'], level: 1, questions: 30 };
    const found = asked(choices)[0].length;
    expect(found).toBeLessThan(30);
    expect(made(choices).shortage).toContainEqual({
      id: 'worksheet-short',
      values: { found, questions: 30 },
    });
  });

  it.each([
    ['counting', 'count-house'],
    ['one-more', 'one-more'],
    ['counting-on', 'last-seed'],
    ['remainders', 'lap-landing'],
  ])('of %s share a board that holds the house of each %s', (skill, kind) => {
    const boards = LEVELS.flatMap((level) =>
      sharingBoards(asked({ skills: [skill], level, questions: 18 })[0]),
    ).filter(({ shared }) => shared);
    expect(boards.map(({ exercises }) => exercises[0].kind)).toContain(kind);
    for (const { first, exercises, shared } of boards) {
      const { board, tags } = shared.view;
      expect(sum(board.houses)).toBeLessThanOrEqual(48);
      exercises.forEach(({ scene }, index) => {
        const [star] = scene.board.starred;
        expect(tags[star]).toBe(first + index);
        expect(board.houses[star]).toBe(scene.board.board.houses[star]);
      });
    }
  });
});

describe('a worksheet’s page', () => {
  it('leaves out a figure that only mimes the prompt', () => {
    const [exercises] = asked({ skills: ['comparing'], questions: 8 });
    const cued = exercises.filter(({ scene, paperScene }) => scene.figureIsCue && !paperScene);
    expect(cued).not.toEqual([]);
    expect(cued.map((question) => picturesOf(question, 1))).toEqual(
      cued.map((question) =>
        picturesOf({ ...question, scene: { board: question.scene.board } }, 1),
      ),
    );
  });

  it('prints the words of every question, or those of the board that it shares', () => {
    const unspaced = (text) => text.replace(/\s/g, '');
    for (const sheet of EVERY_SHEET) {
      const choices = { ...sheet, questions: 8 };
      const printed = unspaced(textOn(made(choices).sheets));
      for (const { exercises, shared } of sharingBoards(asked(choices)[0])) {
        const words = shared ? english(shared.words) : paperWords(exercises[0], english);
        expect(printed).toContain(unspaced(words));
      }
    }
  });

  it.each(LAYOUTS)('has room for the questions of edition 1, when %s', (layout) => {
    const { paper, t } = EDITIONS.find((one) => one.language === 'fr' && one.paper === 'letter');
    const faults = EVERY_SHEET.filter(({ skills }) => FIRST_EDITION_OF[skills[0]] === 1)
      .flatMap((choices) => made({ ...choices, edition: 1, questions: 8, paper, layout }, t).sheets)
      .flatMap((page) => faultsOn(page, t, 2.2));
    expect(faults).toEqual([]);
  });

  it('asks every skill that is ticked, on as many pages as that takes', () => {
    expect(made({ skills: SKILLS }).questions).toBeGreaterThanOrEqual(SKILLS.length);
  });

  it.each([
    [1, ['AA']],
    [2, ['AB']],
    [3, ['AB', 'CA', 'BC']],
  ])('fills both halves of each sheet with %i versions', (versions, pairs) => {
    const { sheets } = made({ versions, layout: 'half' });
    const namesOn = (sheet) => textOn([sheet]).match(/(?<=Version )./g);
    expect(sheets.map((sheet) => namesOn(sheet).join(''))).toEqual(pairs);
  });
});
