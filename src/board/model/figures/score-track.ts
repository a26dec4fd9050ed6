import { ALL_SEEDS } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing, Shape } from '../drawing/drawing.ts';
import { circle, line, path, text } from '../drawing/shapes.ts';

export interface Track {
  readonly score: number;
  /** An earlier score, from which hops of one lead to this one. */
  readonly from?: number;
  /** The score that wins. */
  readonly flag?: number;
  /** The other player's score. */
  readonly rival?: number;
  /** The stretch to show. Left out, it is the whole track. */
  readonly first?: number;
  readonly last?: number;
}

const WIDTH = 320;
const MARGIN = 12;
const LINE = 26;
/** The longest stretch on which every number has room. */
const NUMBERED = 15;

/** A stretch that has room for every number, and holds two scores. */
export function stretchFor(from: number, to: number): Pick<Track, 'first' | 'last'> {
  const fives = Math.min(from - (from % 5), ALL_SEEDS - NUMBERED);
  const first = Math.min(from, Math.max(fives, to - NUMBERED));
  return { first, last: Math.max(to, first + NUMBERED) };
}

/** How far across its drawing a number lies, from 0 to 1. */
export const shareOfTrack = ({ first = 0, last = ALL_SEEDS }: Track, number: number): number =>
  (MARGIN + ((number - first) * (WIDTH - 2 * MARGIN)) / (last - first)) / WIDTH;

/** Straight, because children learn the size of numbers from a line and not from a loop. */
export function scoreTrack(track: Track): Drawing {
  const { score, from = score, flag, rival, first = 0, last = ALL_SEEDS } = track;
  const pitch = (WIDTH - 2 * MARGIN) / (last - first);
  const xOf = (number: number): number => MARGIN + (number - first) * pitch;
  const onLine = (number: number): { x: number; y: number } => ({ x: xOf(number), y: LINE });
  const ifShown = (number: number | undefined, draw: (x: number) => Shape[]): Shape[] =>
    number !== undefined && number >= first && number <= last ? draw(xOf(number)) : [];

  const ticks = range(first, last).flatMap((number) => {
    const five = number % 5 === 0;
    const tick = path(`M${xOf(number)} ${LINE - (five ? 6 : 3)}v${five ? 12 : 6}`, 'faint');
    const crowded = last - first > NUMBERED && number !== score;
    if (crowded && (!five || Math.abs(number - score) * pitch < 21)) return [tick];
    const bold = five || number === score;
    return [tick, text({ x: xOf(number), y: LINE + 20, size: 13, text: String(number), bold })];
  });
  const hops = range(Math.max(from, first), score - 1).map((number) =>
    path(`M${xOf(number)} ${LINE - 6}q${pitch / 2} -18 ${pitch} 0`, 'accent'),
  );

  return {
    width: WIDTH,
    height: 50,
    label: phrase('board-track', { score }),
    shapes: [
      line(onLine(first), onLine(last)),
      ...ticks,
      ...ifShown(flag, (x) => [path(`M${x} ${LINE}V2l-13 6 13 6`, 'flag')]),
      ...hops,
      ...ifShown(score, () => [line(onLine(first), onLine(score), 'good')]),
      ...ifShown(rival, (x) => [path(`M${x} ${LINE - 3}l-6 -11h12z`, 'solid')]),
      ...ifShown(score, () => [circle(onLine(score), 3.5, 'good')]),
    ],
  };
}
