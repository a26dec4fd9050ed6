import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { choiceWords } from '../../../../src/exercises/model/paper-words.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { keyPages } from '../../../../src/features/print/model/worksheet/answer-key.ts';
import { markOf } from '../../../../src/features/print/model/worksheet/naming.ts';
import { houseOf } from '../../../../src/rules/index.ts';
import { faultsOn } from './reading.ts';
import { asked, english, EVERY_SHEET, made, textOn, wordsOn } from './worksheets.ts';

/** The answers by version and then by question, as a teacher would read them. */
function readKey(key) {
  const versions = [];
  for (const { text } of wordsOn([key])) {
    const answers = versions.at(-1);
    if (/^Version .$/.test(text)) versions.push([]);
    else if (text === `${answers?.length + 1}.`) answers.push([]);
    else answers?.at(-1).push(text);
  }
  return versions.map((answers) => answers.map((lines) => lines.join(' ')));
}

/** By the name of the row, for a teacher who can't tell c from C. */
function housesIn(answer) {
  return answer.split('; ').flatMap((row) => {
    const [name, ...letters] = row.split(/,? /);
    const first = { bottom: 0, top: 6 }[name];
    return letters.map((letter) => first + houseOf(letter.toUpperCase()));
  });
}

function answersIn(cell, { entry }) {
  if (entry.by === 'choice')
    return [[entry.choices.findIndex((choice) => choiceWords(choice, english) === cell)]];
  const read = entry.by.startsWith('house') ? housesIn : (one) => one.split(', ').map(Number);
  return cell.split(' or ').map(read);
}

it('a key’s answers are marked right for the questions on the sheets', () => {
  for (const sheet of [...EVERY_SHEET, { skills: SKILLS, questions: 30 }]) {
    const choices = { questions: 8, versions: 2, ...sheet };
    const key = readKey(made(choices).key);
    asked(choices).forEach((exercises, version) => {
      expect(key[version]).toHaveLength(exercises.length);
      exercises.forEach((exercise, index) => {
        const cell = key[version][index];
        // What is drawn on paper is no arrangement to judge. hands.test.ts checks those answers.
        if (exercise.paperScene?.boxNames) {
          const [pairs, left] = exercise.paperAnswer.split(' ; ');
          return expect(cell).toBe(`Pairs ${pairs}, Left over ${left}`);
        }
        if (exercise.paperAnswer) return expect(cell).toBe(exercise.paperAnswer);
        for (const answer of answersIn(cell, exercise)) {
          expect(exercise.judge(answer).is, `${exercise.kind}: ${answer}`).toBe('right');
        }
      });
    });
  }
});

it('houses are put in order by their numbers of seeds, and not by their letters', () => {
  const [exercises] = asked({ skills: ['comparing'], level: 3, questions: 8, edition: 1 });
  const { scene, paperScene, paperAnswer } = exercises.find(({ kind }) => kind === 'order-houses');
  const held = scene.board.starred.map((house) => scene.board.board.houses[house]);
  expect(paperAnswer).toBe(held.sort((a, b) => a - b).join(' < '));
  expect(paperScene.sentence).toBe('? < ? < ? < ? < ?');
});

it('a key starts with the mark that is on each page of its sheet', () => {
  const { sheets, key } = made({ skills: ['counting', 'adding', 'patterns'], questions: 30 });
  const [mark] = textOn([key]).split(' ');
  expect(sheets.length).toBeGreaterThan(1);
  for (const sheet of sheets) expect(wordsOn([sheet]).map(({ text }) => text)).toContain(mark);
});

it('a change to anything that chooses the questions changes the mark', async () => {
  const choices = fc.record({
    skills: fc.subarray(SKILLS.slice(0, 12), { minLength: 1 }),
    level: fc.constantFrom(...LEVELS),
    questions: fc.integer({ min: 1, max: 30 }),
    set: fc.integer({ min: 1, max: 9999 }),
    edition: fc.constantFrom(1, 2),
  });
  await fc.assert(
    fc.property(choices, choices, (one, other) =>
      Object.entries(other).every(
        ([name, value]) =>
          (markOf({ ...one, [name]: value }) === markOf(one)) === (`${value}` === `${one[name]}`),
      ),
    ),
  );
});

it('the keys of a whole course go together, at least eight to a page', () => {
  const keys = EVERY_SHEET.map((sheet) => made({ ...sheet, versions: 2, layout: 'half' }).key);
  const pages = keyPages(keys, 'letter', english);
  expect(pages.length).toBeLessThanOrEqual(keys.length / 8);
  expect(textOn(pages).match(/Version B/g)).toHaveLength(keys.length);
  expect(pages.flatMap((page) => faultsOn(page, english, 2.9))).toEqual([]);
});

it('the longest keys fit their page', () => {
  for (const skills of [SKILLS, ['patterns'], ['adding']]) {
    const { key } = made({ skills, level: 3, questions: 30, versions: 3, paper: 'letter' });
    expect(faultsOn(keyPages([key], 'letter', english)[0], english, 2.9)).toEqual([]);
  }
});
