import type { TemplateResult } from 'lit';
import type { Place } from '../../board/model/board-view.ts';
import type { Question } from '../model/kind.ts';
import type { Scene } from '../model/showing.ts';
import type { Gesture } from './ghost-hand.ts';

export interface Note {
  readonly text: string;
  readonly tone?: 'hint' | 'good' | 'slip';
  /** Added for a screen reader. */
  readonly heard?: string;
  /** Heard in place of the text, when the next note follows too soon for a sentence. */
  readonly brief?: number;
  /** A new cause has the note announced again, though its words are the same. */
  readonly cause?: object;
}

/** What an activity's card shows, from top to bottom. */
export interface CardParts {
  readonly title: string;
  /** A teacher's own words, before the title. */
  readonly words?: string;
  /** Follows the title, for a screen reader. */
  readonly heard?: string;
  readonly scene: Scene;
  /** Stands under the scene's figure. */
  readonly chart?: TemplateResult;
  /** Given while the board can be tapped. */
  readonly onPick?: (place: Place) => void;
  /** The places that make sense to tap, if not all do. */
  readonly pickable?: readonly Place[];
  /** The number pad, the choices or the track. */
  readonly tray?: TemplateResult;
  /** The card keeps the room that its question needs, also while it shows a reply. */
  readonly question?: Pick<Question, 'scene' | 'entry'>;
  readonly note?: Note;
  /** The small buttons. */
  readonly tools?: TemplateResult;
  /** The one large button, whose place is kept while there is none. */
  readonly wayOn?: TemplateResult;
  /** What the ghost hand shows of the task. */
  readonly gesture?: Gesture;
  /** The number to say aloud and to click, when counting along. */
  readonly count?: number;
  /** All that the voice may say, while the card changes too fast for it to read everything. */
  readonly spoken?: { readonly task: string; readonly text?: string; readonly count?: number };
}
