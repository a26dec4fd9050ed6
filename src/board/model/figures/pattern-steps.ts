import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing, Shape } from '../drawing/drawing.ts';
import { path, text } from '../drawing/shapes.ts';
import { houseShape } from '../house.ts';

interface Steps {
  /** The seeds in each of the pattern's first houses. */
  readonly houses: readonly number[];
  /** What stands under each house. */
  readonly numbers: readonly string[];
  /** What leads from one to the next. */
  readonly step: Phrase | string;
}

/** How a pattern begins: houses in a row, a hop from each to the next, and their numbers. */
export function patternSteps({ houses, numbers, step }: Steps, label: Phrase): Drawing {
  const shapes = houses.flatMap((seeds, index): Shape[] => {
    const x = 32 + index * 100;
    return [
      houseShape({ x, y: 42 }, 29, seeds),
      text({ x, y: 95, size: 24, bold: true, text: numbers[index] ?? '?' }, 'accent'),
      path(`M${x + 28} 26q22-14 44 0m-9 0h9l-4-8`, 'accent'),
      text({ x: x + 50, y: 12, size: 15, bold: true, text: step }),
    ];
  });
  return { width: 320, height: 100, label, shapes };
}
