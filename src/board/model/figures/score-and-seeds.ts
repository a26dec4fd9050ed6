import { range } from '../../../shared/lists.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing, Shape } from '../drawing/drawing.ts';
import { group, text } from '../drawing/shapes.ts';
import { scoreTrack, type Track } from './score-track.ts';
import { type Filling, tenFrame } from './ten-frame.ts';

interface Row {
  readonly fill: Filling;
  /** Whose seeds they are, when there are two scores. */
  readonly name?: Phrase;
}

/** One or two scores as seeds in ten-frames, above the same scores on the track. */
export function scoreAndSeeds(rows: readonly Row[], room: number, track: Track): Drawing {
  const frames = Math.ceil(room / 10);
  const across = frames === 4 ? 2 : Math.min(3, frames);
  const scale = Math.min(rows.length > 1 ? 1.3 : 2, 3 / across);
  const pitch = { x: 105 * scale, y: 45 * scale };
  const left = (320 - across * pitch.x + 5 * scale) / 2;
  const shapes: Shape[] = [];
  let top = 2;
  for (const { fill, name } of rows) {
    if (name) {
      shapes.push(
        text({ x: left, y: top + 13, size: 15, bold: true, anchor: 'start', text: name }),
      );
      top += 18;
    }
    for (const ten of range(0, frames - 1)) {
      const at = {
        x: left + (ten % across) * pitch.x,
        y: top + Math.floor(ten / across) * pitch.y,
      };
      shapes.push(tenFrame(at, scale, ten, fill));
    }
    top += Math.ceil(frames / across) * pitch.y;
  }
  const line = scoreTrack(track);
  const y = top + 8;
  return {
    ...line,
    height: y + line.height,
    shapes: [...shapes, group(`translate(0 ${y})`, line.shapes)],
  };
}
