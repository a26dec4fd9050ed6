import { describe, expect, it } from 'vitest';
import { PLOTS, PLOTS_AT } from '../../src/exercises/kinds/story-problems/parts/plots.ts';
import { ranges } from '../../src/exercises/kinds/story-problems/parts/story.ts';
import { KINDS } from '../../src/exercises/model/catalogue.ts';
import { LEVELS } from '../../src/exercises/model/skills.ts';
import { translatorFor } from '../../src/shared/content/messages.ts';
import { range } from '../../src/shared/lists.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { ARITHMETIC, numbersOf, stepsOf } from './answers.ts';

const LONGEST = 100;

/**
 * Every word that may follow a number: `singular/plural`, or alone if it has one form. The words
 * after a number are read up to one that `ends` its phrase. Any other is a fault, so a new tale
 * can't pass unread.
 */
const AFTER_A_NUMBER = {
  en: {
    agree:
      'person/people orange/oranges bird/birds seed/seeds is/are gets/get comes/come flies/fly stays/stay more',
    ends: 'in on off away from than left standing with that make',
  },
  fr: {
    agree:
      'passager/passagers orange/oranges oiseau/oiseaux graine/graines autre/autres monte/montent descend/descendent arrive/arrivent s’envole/s’envolent reste/restent est/sont arrivée/arrivées partie/parties qui',
    ends: 'dans de en par debout',
  },
  // A Hungarian noun stays singular after any number, and so does its verb.
  hu: {
    agree:
      'utas madár mag magja magot maggal narancs narancsa narancsot naranccsal van ül áll lesz marad legyen nyer vesz nem',
    ends: 'több többet rajta Annáé',
  },
};

const VOWEL = '[aeiouàâéèêîôœáíóöőúüű]';

const FAULTS = {
  en: {
    article: new RegExp(`\\ba ${VOWEL}|\\ban (?!${VOWEL})|\\ban? \\d`, 'iu'),
    plural: /\b(are|were) 1\b|\b(is|was) (?!1\b)\d+ (?!more)(?<!answer is \d+ )/,
  },
  fr: {
    elision: new RegExp(
      `(^|\\s)(de|le|la|que|ne|se|ce|je|jusque) (${VOWEL}|1\\b)|’(?!${VOWEL}|h)`,
      'iu',
    ),
    article: /\b(les|des|ces) 1\b|\b(le|la|une?) \d/i,
  },
  hu: {
    article: new RegExp(`(^|\\s)(a ${VOWEL}|az (?!${VOWEL})|az? \\d)`, 'iu'),
    suffix: /\d-?\p{L}/u,
  },
};

function pluralFaults(text, language) {
  const { agree, ends } = AFTER_A_NUMBER[language];
  return [...text.matchAll(/(\d+)((?: [\p{L}’]+)*)/gu)].flatMap(([, number, after]) => {
    const form = number === '1' ? 0 : -1;
    const fitting = agree.split(' ').map((forms) => forms.split('/').at(form));
    const next = after.split(' ').find((word) => word && !fitting.includes(word));
    return next && !ends.split(' ').includes(next) ? `plural: ${number} … ${next}` : [];
  });
}

const faultsIn = (text, language) => [
  ...pluralFaults(text, language),
  ...Object.keys(FAULTS[language]).filter((name) => FAULTS[language][name].test(text)),
];

/** A tale with its first step and its answer, for every number of a level. */
function* tellings(plot, setting, level) {
  const { big: bigs, small: smalls, answer: answers } = ranges[level];
  const { tales, sentence } = PLOTS[plot];
  for (const big of range(...bigs)) {
    for (const small of range(...smalls)) {
      for (const third of sentence.includes('T') ? range(...smalls) : [0]) {
        const values = { plot, setting, big, small, third };
        yield { id: tales[setting], values };
        yield { id: 'story-how', values };
      }
    }
  }
  for (const answer of range(...answers)) yield { id: 'story-solved', values: { setting, answer } };
}

const TALES = Object.entries(PLOTS).flatMap(([plot, { tales }]) => {
  const levels = LEVELS.filter((level) => PLOTS_AT[level].includes(plot));
  return Object.keys(tales).map((setting) => ({ plot, setting, levels }));
});

describe.each(LANGUAGES)('in %s', (language) => {
  const t = translatorFor(language);

  it.each(TALES)('$plot, $setting is sound with every number', ({ plot, setting, levels }) => {
    const texts = new Set(
      levels.flatMap((level) => Array.from(tellings(plot, setting, level), (said) => t(said))),
    );
    const faults = [...texts].flatMap((text) =>
      faultsIn(text.replaceAll('\u00a0', ' '), language).map((fault) => `${text} (${fault})`),
    );
    expect(texts.size).toBeGreaterThan(50);
    expect(faults.slice(0, 3)).toEqual([]);
  });

  it.each(TALES)('$plot, $setting tells its numbers briefly, and asks', ({ plot, setting }) => {
    const { tales, sentence } = PLOTS[plot];
    const text = t(tales[setting], { big: 20, small: 9, third: 7 });
    expect(text.match(/\d+/g).toSorted()).toEqual(
      sentence.includes('T') ? ['20', '7', '9'] : ['20', '9'],
    );
    expect(text).toMatch(/^([^.?]+\. ){1,2}[^.?]+\?$/);
    expect(text.length).toBeLessThanOrEqual(LONGEST);
  });
});

it.each([
  ['en', '1 more get on.', 'plural'],
  ['en', 'Ama has 2 orange.', 'plural'],
  ['en', 'Now there are 1.', 'plural'],
  ['en', 'Ama has 2 mangoes.', 'plural'],
  ['en', 'Ama sells a orange.', 'article'],
  ['fr', '1 oiseau s’envolent.', 'plural'],
  ['fr', 'Combien de oranges ?', 'elision'],
  ['fr', 'Plus que Awa.', 'elision'],
  ['fr', 'Plus qu’Yao.', 'elision'],
  ['fr', 'Pars de 1.', 'elision'],
  ['fr', 'Enlève les 1.', 'article'],
  ['hu', 'A fán 3 madarak ülnek.', 'plural'],
  ['hu', 'Elrepül a 5 madár.', 'article'],
  ['hu', 'A utas leszáll.', 'article'],
  ['hu', 'Elad 5-at.', 'suffix'],
])('the reader of %s finds the fault in “%s”', (language, text, fault) => {
  expect(faultsIn(text, language)).toEqual([expect.stringContaining(fault)]);
});

describe.each(['act-story', 'story-sentence'])('%s', (id) => {
  const random = seededRandom(id);
  const kind = KINDS.find((one) => one.id === id);
  const questions = LEVELS.flatMap((level) => range(1, 60).map(() => kind.generate(random, level)));

  it('offers one sentence that the answer makes true, and then asks for that answer', () => {
    for (const question of questions) {
      const answer = ARITHMETIC['story-answer'].answer(numbersOf(question));
      const [{ entry, solution }, last] = stepsOf(question).slice(-2);
      const holds = (sentence) =>
        (0, eval)(sentence.replace('?', answer).replaceAll('−', '-').replace('=', '==='));
      expect(entry.choices.filter(holds)).toEqual([entry.choices[solution[0]]]);
      expect(last.solution).toEqual([answer]);
      const circled = entry.choices[solution[0]];
      expect(question.paperAnswer).toBe(
        id === 'act-story' ? `${answer}` : `${circled} (${answer})`,
      );
    }
  });
});
