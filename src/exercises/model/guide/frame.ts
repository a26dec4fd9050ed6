import type { BoardView, Place } from '../../../board/model/board-view.ts';
import type { Track } from '../../../board/model/figures/score-track.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Slip } from '../slips.ts';

/** A reply to the learner. */
export interface Remark {
  readonly say: Phrase;
  readonly tone: 'hint' | 'good' | 'slip';
  readonly slip?: Slip;
  /** What it points out on the board. */
  readonly show?: Partial<BoardView>;
}

/** What the learner must do to go on. */
export type Want =
  | { readonly by: 'tap'; readonly place: Place; readonly hint: Remark; why(tapped: Place): Remark }
  | { readonly by: 'answer'; readonly yes: boolean; readonly hint: Remark; readonly why: Remark }
  | { readonly by: 'guess'; readonly hint: Remark };

/** One screenful of a guided move. A machine holds a cursor into a list of these. */
export interface MoveFrame {
  readonly view: BoardView;
  readonly title: Phrase;
  /** What has just happened. */
  readonly say?: Phrase;
  readonly tone?: Remark['tone'];
  /** Where it happened, for a pupil who can't see. */
  readonly where?: Place;
  /** The number to say aloud, when counting along. */
  readonly count?: number;
  /** The sum of a chain so far. */
  readonly sentence?: string;
  readonly track?: Track;
  /** Left out, the frame passes by itself. */
  readonly wants?: Want;
}
