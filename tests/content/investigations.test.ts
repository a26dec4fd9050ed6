// The contract, held against every investigation in the catalogue.
import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { handleOf } from '../../src/exercises/model/hands/apparatus.ts';
import { CARD_TOPICS } from '../../src/exercises/ui/still-card.ts';
import {
  INVESTIGATIONS,
  topicsOfInvestigations,
} from '../../src/features/explore/model/catalogue.ts';
import { investigationMachine } from '../../src/features/explore/model/machine.ts';
import { reelOf } from '../../src/features/explore/model/reel.ts';
import { benchAfter, isRefusal, slotsIn } from '../../src/features/explore/model/tray.ts';
import { readMessages, translatorFor } from '../../src/shared/content/messages.ts';
import { range } from '../../src/shared/lists.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { createTranslator } from '../../src/shared/messages/translator.ts';
import { FALSE_PLURAL, isFalse, phrasesIn } from './proofreading.ts';

const onChildsPage = LANGUAGES.map((language) =>
  createTranslator(language, readMessages(language, [...CARD_TOPICS, ...topicsOfInvestigations()])),
);

function proofread(value, translators = onChildsPage) {
  const said = phrasesIn(value).flatMap((phrase) => translators.map((t) => t(phrase)));
  expect(said.filter((words) => FALSE_PLURAL.test(words) || /NaN/.test(words))).toEqual([]);
}

function expectSound(show) {
  const reel = reelOf(show);
  proofread(reel);
  expect(reel.map(({ scene }) => scene?.sentence).filter(isFalse)).toEqual([]);
}

function tapsOn(hunt, bench) {
  const { board, apparatus } = hunt.scene(bench);
  const places = board
    ? [...range(0, 11), ...(board.stores === false ? [] : ['south', 'north'])]
    : (apparatus?.holders ?? []).flatMap(({ to }, at) =>
        to === 'fill' ? [at, handleOf(at)] : to ? at : [],
      );
  return [...places, ...(hunt.keys ?? []).map(({ tap }) => tap)];
}

const findsOf = (hunt) => hunt.shelves.flatMap(({ finds }) => finds);
const hasTwins = (items) => new Set(items.map(({ id }) => id)).size < items.length;

it('no two investigations share an id', () => expect(hasTwins(INVESTIGATIONS)).toBe(false));

describe.each(INVESTIGATIONS.map((one) => [one.id, one]))('%s', (id, investigation) => {
  const hunts = investigation.hunts();

  it('has its picture, and a tray that a phone can hold', () => {
    expect(existsSync(`content/explore-pictures/${id}.svg`)).toBe(true);
    expect(hasTwins(hunts)).toBe(false);
    for (const hunt of hunts) {
      expect(hasTwins(findsOf(hunt))).toBe(false);
      expect(range(1, 16)).toContain(slotsIn(hunt, []).length);
      for (const { tap } of hunt.keyInUse ? hunt.keys : [])
        expect(hunt.keyInUse(hunt.tap(hunt.start, tap))).toBe(tap);
      expect(Math.max(hunt.shelves.length, hunt.keys?.length ?? 0)).toBeLessThanOrEqual(4);
    }
  });

  it('makes each find by its own taps', () => {
    for (const hunt of hunts) {
      for (const find of findsOf(hunt)) {
        const offer = hunt.offer(benchAfter(hunt, find.taps));
        expect(offer.find).toBe(find.id);
        expectSound(offer.show);
      }
    }
  });

  it('answers any taps in words, and takes no find that its search has missed', () => {
    for (const hunt of hunts) {
      const known = [undefined, ...findsOf(hunt).map((find) => find.id)];
      const play = (picks) => {
        let bench = hunt.start;
        for (const pick of picks) {
          const taps = tapsOn(hunt, bench);
          const tapped = hunt.tap(bench, taps[pick % taps.length]);
          if (isRefusal(tapped)) proofread(tapped);
          else bench = tapped;
        }
        const { find, show } = hunt.offer(bench);
        expect(known).toContain(find);
        expectSound([{ scene: hunt.scene(bench) }, ...show]);
      };
      fc.assert(fc.property(fc.array(fc.nat(999), { maxLength: 16, size: 'max' }), play), {
        numRuns: 60,
      });
    }
  });

  it('has all its words in three languages, and no false sentence', () => {
    const { right, wrongs, first, ...why } = investigation.why();
    proofread([{ id: investigation.title, values: {} }, hunts, why, right, wrongs]);
    for (const show of [right, ...wrongs].map((one) => one.show)) expectSound(show);
    expectSound([first, ...investigation.reason()]);
    proofread(investigation.halfPage(), LANGUAGES.map(translatorFor));
  });

  it('can be finished on hints alone', () => {
    const actor = createActor(investigationMachine, { input: { investigation } }).start();
    const now = () => actor.getSnapshot();
    for (let acts = 0; acts < 500 && !now().matches('end'); acts++) {
      const { why } = now().children;
      if (why?.getSnapshot().matches('asking')) {
        why.send({ type: 'answer', given: why.getSnapshot().context.exercise.solution });
      } else if (now().matches({ hunting: 'working' })) {
        for (const type of ['hint', 'hint'] as const) actor.send({ type });
        if (now().matches({ hunting: 'showing' })) actor.send({ type: 'next' });
        actor.send({ type: 'offer' });
      } else (why ?? actor).send({ type: 'next' });
    }
    const { finished, finds } = now().context.findings;
    expect(finished).toBe(true);
    expect(Object.values(finds).map(({ length }) => length)).toEqual(
      expect.arrayContaining(hunts.map((hunt) => slotsIn(hunt, []).length)),
    );
  });
});
