import { framesOf } from '../../../exercises/model/guide/frames.ts';
import { type Frame, isMove, type Showing } from '../../../exercises/model/showing.ts';

export interface ReelFrame extends Partial<Frame> {
  /** It moves on by itself after so many beats. Otherwise it waits for the child. */
  readonly beats?: number;
}

/** A showing as one run of frames, with each move laid out seed by seed. */
export const reelOf = (show: Showing): ReelFrame[] =>
  show.flatMap((shown, index): ReelFrame[] => {
    if (!isMove(shown)) {
      const runs = shown.count !== undefined && index < show.length - 1;
      return [{ ...shown, beats: runs ? 1 : undefined }];
    }
    return framesOf(shown, 'south').map(({ view, say, count, sentence }) => ({
      say,
      count,
      // The tray has the stores' room.
      scene: { board: { ...view, stores: false }, sentence },
      beats: count ? 1 : 2,
    }));
  });
