import { type House, letterOf } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { type MessageId, phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing, Point, Shape } from '../drawing/drawing.ts';
import { line, path, rect, text } from '../drawing/shapes.ts';

const listed = (counts: readonly (number | string)[]): string =>
  counts.map((count, house) => `${letterOf(house)} ${count}`).join(', ');

/** Where a column stands under its house of a board. */
const middleOf = (house: House): number => 31 + house * 51.6;

/** Four strokes and the fifth across them, each bundle a step on from the last. */
const strokes = (count: number, first: Point, step: Point): Shape[] =>
  range(0, count - 1).map((mark) => {
    const bundle = Math.floor(mark / 5);
    const [x, y] = [first.x + bundle * step.x, first.y + bundle * step.y];
    return path(
      mark % 5 === 4 ? `M${x - 5} ${y + 17}l37-14` : `M${x + (mark % 5) * 9} ${y}v20`,
      'accent',
    );
  });

/** A tally is spoken as its bundles and single marks, which are still to be added up. */
const bundled = (count: number): string =>
  range(1, count)
    .flatMap((mark) => (mark % 5 === 0 ? 5 : mark > count - (count % 5) ? 1 : []))
    .join(' + ') || '0';

/** A row of tally marks for each of South's houses. Those that are asked about stand out. */
export function tallyChart(wins: readonly number[], asked: readonly House[]): Drawing {
  const heading = { y: 18, size: 16, bold: true };
  const shapes = wins.flatMap((count, house) => {
    const y = 26 + house * 34;
    return [
      rect({ x: 30, y, width: 260, height: 34 }, 'faint'),
      rect({ x: 30, y, width: 60, height: 34 }, asked.includes(house) ? 'accent' : 'panel'),
      text({ x: 60, y: y + 25, size: 20, bold: true, text: letterOf(house) }),
      ...strokes(count, { x: 112, y: y + 7 }, { x: 54, y: 0 }),
    ];
  });
  shapes.push(
    text({ ...heading, x: 60, text: phrase('chart-move') }),
    text({ ...heading, x: 190, text: phrase('chart-won') }),
  );
  return {
    width: 320,
    height: 28 + wins.length * 34,
    label: phrase('chart-tally', { wins: listed(wins.map(bundled)) }),
    shapes,
  };
}

/** A tally that stands under the board, with a box for the house that is still to be done. */
export function tallyStrip(counts: readonly number[], blank?: House): Drawing {
  const shapes = counts.flatMap((count, house) => {
    const x = middleOf(house);
    const box = { x: x - 24, y: 22, width: 48, height: 56, round: 6 };
    return [
      text({ x, y: 16, size: 17, bold: true, text: letterOf(house) }),
      ...(house === blank
        ? [rect(box, 'dashed'), text({ x, y: 60, size: 28, bold: true, text: '?' }, 'accent')]
        : [rect(box, 'panel'), ...strokes(count, { x: x - 13.5, y: 27 }, { x: 0, y: 26 })]),
    ];
  });
  const marks = listed(counts.map((count, house) => (house === blank ? '?' : count)));
  return { width: 320, height: 80, label: phrase('chart-strip', { marks }), shapes };
}

interface Bars {
  readonly wins: readonly number[];
  /** Drawn hollow, beside the wins. */
  readonly risks?: readonly number[];
  readonly height: number;
}

const key = (x: number, tone: 'solid' | 'accent', name: MessageId): Shape[] => [
  rect({ x, y: 2, width: 12, height: 12 }, tone),
  text({ x: x + 18, y: 13, size: 14, anchor: 'start', text: phrase(name) }),
];

/** A bar for each of South's houses, placed so that it stands under that house of a board. */
export function barChart({ wins, risks, height }: Bars): Drawing {
  const top = Math.max(5, ...wins, ...(risks ?? []));
  const base = height - 18;
  const unit = (base - 22) / top;
  const scale = range(0, top).flatMap((count) => {
    const y = base - count * unit;
    const number = unit < 12 && count % 2 ? '' : String(count);
    return [
      line({ x: 14, y }, { x: 318, y }, count === 0 ? 'line' : 'faint'),
      text({ x: 11, y: y + 4, size: 13, anchor: 'end', text: number }),
    ];
  });
  const bars = wins.flatMap((count, house) => {
    const middle = middleOf(house);
    const bar = (x: number, width: number, seeds: number, tone: 'solid' | 'accent'): Shape[] =>
      seeds > 0 ? [rect({ x, y: base - seeds * unit, width, height: seeds * unit }, tone)] : [];
    return [
      ...bar(middle - 14, risks ? 14 : 28, count, 'solid'),
      ...bar(middle + 2, 14, risks?.[house] ?? 0, 'accent'),
      text({ x: middle, y: height - 2, size: 16, bold: true, text: letterOf(house) }),
    ];
  });
  const keys = [
    ...key(17, 'solid', 'chart-won'),
    ...(risks ? key(172, 'accent', 'chart-risked') : []),
  ];
  const label = risks
    ? phrase('chart-risks', { wins: listed(wins), risks: listed(risks) })
    : phrase('chart-bars', { wins: listed(wins) });
  return { width: 320, height, label, shapes: [...keys, ...scale, ...bars] };
}
