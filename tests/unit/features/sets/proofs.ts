import { topicsOfKinds } from '../../../../src/exercises/model/catalogue.ts';
import { framesOf } from '../../../../src/exercises/model/guide/frames.ts';
import { mark } from '../../../../src/exercises/model/marking.ts';
import { isMove } from '../../../../src/exercises/model/showing.ts';
import { POSING_TOPICS } from '../../../../src/features/sets/model/topics.ts';
import { readMessages } from '../../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { createTranslator } from '../../../../src/shared/messages/translator.ts';
import { answersTo, stepsOf } from '../../../content/answers.ts';
import { FALSE_PLURAL, isFalse, phrasesIn } from '../../../content/proofreading.ts';

const topics = [...topicsOfKinds(), ...POSING_TOPICS, 'pencil', 'asks'];
const translators = LANGUAGES.map((language) =>
  createTranslator(language, readMessages(language, topics)),
);
export const english = translators[LANGUAGES.indexOf('en')];

const read = new Set();

/** What is badly said in any language. A phrase is read only once. */
export const badWordsIn = (value) =>
  phrasesIn(value)
    .filter((said) => read.size < read.add(JSON.stringify(said)).size)
    .flatMap((said) => translators.map((t) => t(said)))
    .filter((text) => /NaN|undefined|-\d|^\s*$/.test(text) || FALSE_PLURAL.test(text));

/** Bad words in any hint or reply, and false sums in the hints and under a right answer. */
export const faultsIn = (exercise) =>
  stepsOf(exercise).flatMap((step) => {
    const replies = answersTo({ ...exercise, ...step }).map((given) => mark(step, given));
    const told = [...step.hints.flat(), ...mark(step, step.solution).show];
    const moves = told.filter(isMove).map((move) => framesOf(move, 'south'));
    const sums = told.map(({ scene }) => scene?.sentence).filter(isFalse);
    return [...badWordsIn([step, replies, moves]), ...sums];
  });
