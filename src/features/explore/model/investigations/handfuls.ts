// Every handful whose last seed lands in one chosen house.

import { lapsUnrolled } from '../../../../board/model/figures/laps-unrolled.ts';
import { addedUp, times } from '../../../../exercises/model/hands/task.ts';
import { stepsOf } from '../../../../exercises/model/move-views.ts';
import type { Frame, Scene } from '../../../../exercises/model/showing.ts';
import { ALL_SEEDS, type House, landingOf, LAP, stepsOfKind } from '../../../../rules/index.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { CORNER, gameWith } from '../far-row.ts';
import type { BenchKey, Find, Hunt, Investigation } from '../investigation.ts';

/** House d, which all 48 seeds reach, and then house B, to try the pattern on. */
const AIMS = { far: 9, near: 1 };

const keyFor = (step: number): BenchKey => {
  const seeds = Math.abs(step);
  return step < 0
    ? { tap: `-${seeds}`, label: `− ${seeds}`, name: phrase('handfuls-fewer', { seeds }) }
    : { tap: `+${seeds}`, label: `+ ${seeds}`, name: phrase('handfuls-more', { seeds }) };
};

const reaching = (aim: House): number[] =>
  range(1, ALL_SEEDS).filter((seeds) => landingOf(CORNER, seeds) === aim);

/** `11 + 11 + 4 = 26`. */
const inLaps = (seeds: number): string =>
  addedUp([...times(Math.floor(seeds / LAP), LAP), seeds % LAP]);

/** The board after each seed of a handful. Each house that the lap has reached has its seed's number. */
function sowing(seeds: number, aim: House): Scene[] {
  const steps = stepsOf({ game: gameWith([], seeds), house: CORNER, until: 'landing' });
  return stepsOfKind(steps, 'drop').map(({ board, house, hop }) => {
    const lap = range(hop - ((hop - 1) % LAP), hop);
    const tags = Object.fromEntries(lap.map((seed) => [landingOf(CORNER, seed), seed]));
    const marks = { lifted: CORNER, starred: [aim], fresh: { [house]: 1 }, tags };
    return {
      board: { board, stores: false, ...marks },
      sentence: hop > LAP ? inLaps(hop) : undefined,
    };
  });
}

const sown = (seeds: number, aim = AIMS.far): Scene => itemAt(sowing(seeds, aim), -1);

/** A whole lap falls at once, and the rest seed by seed, so that 48 seeds don't take a minute. */
const counted = (seeds: number, aim: House): Frame[] =>
  sowing(seeds, aim)
    .map((scene, at) => ({ say: phrase('explore-sowing'), scene, count: at + 1 }))
    .filter(({ count }) => count % LAP === 0 || count > seeds - (seeds % LAP));

const findOf = (seeds: number): Find => ({
  id: String(seeds),
  text: String(seeds),
  taps: [...times(Math.floor((seeds - 1) / 10), '+10'), ...times((seeds - 1) % 10, '+1')],
  hint: phrase('handfuls-hint', { laps: Math.floor(seeds / LAP) }),
});

function huntFor(id: keyof typeof AIMS): Hunt {
  const aim = AIMS[id];
  const handfuls = reaching(aim);
  const keys = [-10, -1, 1, 10].map(keyFor);
  return {
    id,
    task: phrase(`handfuls-${id}-task`, { all: ALL_SEEDS }),
    cue: phrase('handfuls-cue'),
    start: [1],
    scene: ([seeds]) => ({
      board: {
        board: gameWith([], seeds).position,
        stores: false,
        arrows: true,
        starred: [aim],
        ringed: [CORNER],
      },
    }),
    keys,
    tap([held = 1], tap) {
      const step = tap === CORNER ? '+1' : keys.find((key) => key.tap === tap)?.tap;
      if (!step) return phrase('handfuls-other-house');
      const seeds = held + Number(step);
      if (seeds < 1) return phrase('handfuls-too-few');
      return seeds > ALL_SEEDS ? phrase('handfuls-too-many', { all: ALL_SEEDS }) : [seeds];
    },
    offer([seeds = 1]) {
      const isFind = handfuls.includes(seeds);
      const say = phrase(isFind ? 'handfuls-landed' : 'handfuls-missed', { seeds });
      return {
        find: isFind ? String(seeds) : undefined,
        show: [...counted(seeds, aim), { say, scene: sown(seeds, aim) }],
      };
    },
    trial: 'explore-sow',
    buildsOn: true,
    shelves: [{ finds: handfuls.map(findOf) }],
    done: phrase(`handfuls-${id}-done`, { count: handfuls.length }),
  };
}

const handfuls: Investigation = {
  id: 'handfuls',
  title: 'handfuls-title',
  skill: 'remainders',
  hunts: () => [huntFor('far'), huntFor('near')],

  why() {
    const found = reaching(AIMS.far);
    const first = itemAt(found, 0);
    const lap = sown(LAP);
    return {
      prompt: phrase('handfuls-why'),
      scene: { ...huntFor('far').scene([first]), sentence: found.join(', ') },
      right: { choice: phrase('handfuls-skip'), show: [{ say: phrase('handfuls-skip-reply') }] },
      wrongs: [
        {
          choice: phrase('handfuls-store'),
          show: [{ say: phrase('handfuls-store-reply'), scene: lap }],
        },
        {
          choice: phrase('handfuls-star'),
          show: [{ say: phrase('handfuls-star-reply'), scene: sown(first + LAP) }],
        },
      ],
      think: phrase('handfuls-think'),
      first: { say: phrase('handfuls-first'), scene: lap },
    };
  },

  reason() {
    const found = reaching(AIMS.far);
    const [first, second, last] = [itemAt(found, 0), itemAt(found, 1), itemAt(found, -1)];
    const label = phrase('handfuls-figure', { sum: inLaps(last) });
    const figure = { ...lapsUnrolled(last, { counted: true }), label };
    return [
      { say: phrase('handfuls-lap'), scene: sown(LAP) },
      { say: phrase('handfuls-again'), scene: sown(LAP + 1) },
      { say: phrase('handfuls-same', { first, second }), scene: sown(second) },
      {
        say: phrase('handfuls-all', { next: last + LAP, all: ALL_SEEDS }),
        scene: { figure, sentence: found.join(', ') },
      },
    ];
  },

  halfPage() {
    const [far, near] = [reaching(AIMS.far), reaching(AIMS.near)];
    const first = itemAt(far, 0);
    return {
      aim: phrase('handfuls-aim'),
      needs: phrase('handfuls-needs', { all: ALL_SEEDS }),
      start: phrase('handfuls-start', { first }),
      asks: [
        phrase('handfuls-ask-step'),
        phrase('handfuls-ask-other', { first: itemAt(near, 0) }),
        phrase('handfuls-ask-never'),
      ],
      reason: phrase('handfuls-reason', { first, next: itemAt(far, -1) + LAP, all: ALL_SEEDS }),
    };
  },
};

export default handfuls;
