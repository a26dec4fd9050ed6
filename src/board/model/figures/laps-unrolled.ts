import { LAP } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { circle, rect, text } from '../drawing/shapes.ts';

const PITCH = 26;

interface Options {
  /** Each row has its count. */
  readonly counted?: boolean;
  /** Each row has its name, where there is room. */
  readonly named?: boolean;
}

/** A sowing laid out straight: a row of eleven houses for each lap, and one for what is left. */
export function lapsUnrolled(seeds: number, { counted, named }: Options = {}): Drawing {
  const [laps, left] = [Math.floor(seeds / LAP), seeds % LAP];
  const rows = laps + Number(left > 0 || Boolean(named));
  const pitch = named ? 54 : 31;
  const shapes = range(1, rows).flatMap((lap) => {
    const whole = lap <= laps;
    const held = whole ? LAP : left;
    const y = lap * pitch - 15;
    const name = phrase(whole ? 'laps-lap' : 'laps-left', { lap });
    return [
      ...(named
        ? [text({ x: 8, y: y - 19, size: 16, bold: true, anchor: 'start', text: name })]
        : []),
      rect(
        { x: 2, y: y - 14, width: LAP * PITCH + 4, height: 28, round: 14 },
        whole ? 'panel' : 'dashed',
      ),
      ...range(0, LAP - 1).flatMap((house) => {
        const at = { x: 17 + house * PITCH, y };
        return house < held
          ? [circle(at, 10.5, 'wood'), circle(at, 6.5, whole ? 'seed' : 'fresh-seed')]
          : circle(at, 10.5, 'faint');
      }),
      text(
        { x: 307, y: y + 6, size: 18, bold: true, text: counted || whole ? String(held) : '?' },
        'accent',
      ),
    ];
  });
  const label = phrase(counted ? 'laps-counted' : 'laps-rows', { seeds, laps, left });
  return { width: 320, height: rows * pitch + 1, label, shapes };
}
