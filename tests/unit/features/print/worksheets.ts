import { EVERY_KIND, topicsOfKinds } from '../../../../src/exercises/model/catalogue.ts';
import { kindsIn, LATEST_EDITION } from '../../../../src/exercises/model/editions.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { versionsOf } from '../../../../src/features/print/model/worksheet/questions.ts';
import { worksheet } from '../../../../src/features/print/model/worksheet/worksheet.ts';
import { readMessages } from '../../../../src/shared/content/messages.ts';
import { createTranslator } from '../../../../src/shared/messages/translator.ts';
import { wordsIn } from './reading.ts';

// Only the topics that a page is sent, so that a kind which needs another fails here.
export const english = createTranslator(
  'en',
  readMessages('en', ['paper', 'worksheet', 'answers', 'pencil', 'skills', ...topicsOfKinds()]),
);

const USUAL = {
  skills: ['counting-on'],
  level: 2,
  set: 7,
  edition: LATEST_EDITION,
  versions: 1,
  layout: 'full',
  paper: 'a4',
};

export const kindsOf = (skill) =>
  kindsIn(LATEST_EDITION, EVERY_KIND).filter((kind) => kind.skill === skill);

export const sheetsOf = (skill) => LEVELS.map((level) => ({ skills: [skill], level }));

export const EVERY_SHEET = SKILLS.flatMap(sheetsOf);

export const made = (choices, t = english) => worksheet({ ...USUAL, ...choices }, t, EVERY_KIND);

/** The questions of each version. */
export const asked = (choices) =>
  versionsOf({ ...USUAL, ...choices }, EVERY_KIND).map(({ exercises }) => exercises);

export const wordsOn = (pages) => pages.flatMap(({ shapes }) => wordsIn(shapes, english));

export const textOn = (pages) =>
  wordsOn(pages)
    .map(({ text }) => text)
    .join(' ');
