// What each act of the child does to a hunt.

import type { Scene } from '../../../exercises/model/showing.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Bench, Hunt, Tap } from './investigation.ts';
import type { Findings } from './progress.ts';
import { type ReelFrame, reelOf } from './reel.ts';
import { benchAfter, firstMissing, isRefusal, welcomeOf } from './tray.ts';

export interface Hunting {
  readonly hunt: Hunt;
  readonly findings: Findings;
  readonly bench: Bench;
  /** The tap that made the bench, until something else happens. */
  readonly last?: Tap;
  /** The gap that the last hint was for. Another hint for it sets its find out. */
  readonly hinted?: string;
  /** What is being said, and why. */
  readonly reel: readonly ReelFrame[];
  readonly cursor: number;
  readonly tone?: 'good' | 'slip' | 'hint';
  /** The find or the gap that the words are about. */
  readonly pointed?: string;
}

export const QUIET = { last: undefined, reel: [], cursor: 0, tone: undefined, pointed: undefined };

export const foundIn = ({ hunt, findings }: Pick<Hunting, 'hunt' | 'findings'>): string[] =>
  findings.finds[hunt.id] ?? [];

const seedsIn = ({ board, apparatus, figure }: Scene): string =>
  JSON.stringify([board?.board, apparatus?.holders.map(({ seeds }) => seeds), figure?.label]);

/** A reply has left other seeds in sight than the bench's, so a tap can't act on what is seen. */
export function isBenchHidden({ hunt, bench, reel, cursor }: Hunting): boolean {
  const shown = reel[cursor]?.scene;
  return shown !== undefined && seedsIn(shown) !== seedsIn(hunt.scene(bench));
}

export function tapped(hunting: Hunting, tap: Tap): Partial<Hunting> {
  if (isBenchHidden(hunting) && !hunting.hunt.tapsChoose) return QUIET;
  const bench = hunting.hunt.tap(hunting.bench, tap);
  return isRefusal(bench)
    ? { ...QUIET, reel: [{ say: bench }], tone: 'slip' }
    : { ...QUIET, bench, last: tap };
}

export const withSorted = ({ hunt, findings }: Hunting): Findings =>
  findings.sorted.includes(hunt.id)
    ? findings
    : { ...findings, sorted: [...findings.sorted, hunt.id] };

export function hinted(hunting: Hunting): Partial<Hunting> {
  const { hunt } = hunting;
  const find = firstMissing(hunt, foundIn(hunting));
  if (!find) return {};
  const isSecond = hunting.hinted === find.id;
  const moves = (find.played ?? []).map((scene) => ({
    say: phrase('explore-sowing'),
    scene,
    beats: 2,
  }));
  return {
    ...QUIET,
    reel: isSecond ? [...moves, { say: phrase('explore-set-out') }] : [{ say: find.hint }],
    tone: 'hint',
    findings: withSorted(hunting),
    bench: isSecond ? benchAfter(hunt, find.taps) : hunting.bench,
    hinted: find.id,
    pointed: find.id,
  };
}

/** A find is kept at once, so a reload in the middle of its showing doesn't lose it. */
export function offered(hunting: Hunting): Partial<Hunting> {
  const { hunt, findings, bench } = hunting;
  const { find, show } = hunt.offer(bench);
  const [reel, found] = [reelOf(show), foundIn(hunting)];
  if (find === undefined) return { ...QUIET, reel, tone: 'slip' };
  const welcome = welcomeOf(hunt, found, find);
  if (welcome !== 'new') {
    const last = { ...itemAt(reel, -1), say: phrase(`explore-${welcome}`) };
    const pointed = welcome === 'twin' ? find : undefined;
    const sorted = welcome === 'twin' ? findings : withSorted(hunting);
    return {
      ...QUIET,
      reel: [...reel.slice(0, -1), last],
      tone: 'slip',
      pointed,
      findings: sorted,
    };
  }
  return {
    ...QUIET,
    reel,
    tone: 'good',
    pointed: find,
    findings: { ...findings, finds: { ...findings.finds, [hunt.id]: [...found, find] } },
    // Frames with no scene of their own are said over the bench that was offered.
    ...(!hunt.buildsOn && {
      bench: hunt.start,
      reel: reel.map((frame) =>
        frame === itemAt(reel, -1) ? frame : { scene: hunt.scene(bench), ...frame },
      ),
    }),
  };
}
