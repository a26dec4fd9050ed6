import type { Drawing, Shape, Size } from '../../../board/model/drawing/drawing.ts';
import { moved } from '../../../board/model/drawing/placing.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';

/** Addresses hold these ids, so they are permanent. */
export const PAPERS = ['a4', 'letter'] as const;

export type Paper = (typeof PAPERS)[number];

export interface Format {
  readonly paper: Paper;
  readonly turn: 'portrait' | 'landscape';
}

/** One whole side of paper, margins included. */
export interface Sheet extends Drawing, Format {}

export const MARGIN = 10;

const SIZES: Record<Paper, Size> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

export const portrait = (paper: Paper): Format => ({ paper, turn: 'portrait' });

export const landscape = (paper: Paper): Format => ({ paper, turn: 'landscape' });

function sizeOf({ paper, turn }: Format): Size {
  const { width, height } = SIZES[paper];
  return turn === 'portrait' ? { width, height } : { width: height, height: width };
}

/** What is left inside the margins. */
export function roomOn(format: Format): Size {
  const { width, height } = sizeOf(format);
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** The shapes' origin is the top left corner inside the margins. */
export const sheet = (format: Format, label: Phrase, shapes: readonly Shape[]): Sheet => ({
  ...format,
  ...sizeOf(format),
  label,
  shapes: [moved({ x: MARGIN, y: MARGIN }, shapes)],
});
