// The contract of an investigation: hunts for finds, then a question that asks why, then the reason.
// All of it is pure and in no language. `<oware-investigation>` runs any that keeps to it.

import type { Picture } from '../../../board/model/drawing/drawing.ts';
import type { Reasons } from '../../../exercises/model/reason-question.ts';
import type { Scene, Showing } from '../../../exercises/model/showing.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { MessageId, Phrase } from '../../../shared/messages/phrase.ts';

/** What the child has set out so far. Each hunt gives the numbers its own meaning. */
export type Bench = readonly number[];

/** A house (0 to 11) or a store (`south`, `north`), a place of the apparatus, or a key's `tap`. */
export type Tap = number | string;

/** A button under the bench, for what would take too many taps on seeds. Four fit. */
export interface BenchKey {
  readonly tap: string;
  /** A string is a number or a sign, such as `+ 10`. */
  readonly label: Phrase | string;
  /** Spoken in place of the label. */
  readonly name?: Phrase;
}

export interface Find {
  /** Stored, so it is permanent. Two benches that give one id are twins. */
  readonly id: string;
  /** Numbers and signs, as the tray and the teacher's half-page write it. */
  readonly text: string;
  /** Stands over the text, and shrinks to fit. There is room for it with two shelves at most. */
  readonly picture?: Picture;
  /** Spoken in place of the text. */
  readonly name?: Phrase;
  /** Taps that make it from `start`. The second hint sets them out, and the tests follow them. */
  readonly taps: readonly Tap[];
  /** Where the taps are moves, the second hint plays these first, so that they can be seen. */
  readonly played?: readonly Scene[];
  /** The first hint, said while its gap has a ring. */
  readonly hint: Phrase;
}

/** A line of the sorted tray. A phone's line holds about 30 characters, with 2 lost to each find. */
export interface Shelf {
  /** A word or two, at the line's start. */
  readonly label?: Phrase | string;
  /** All that there are, by search and in order. With none, the shelf stays empty for all to see. */
  readonly finds: readonly Find[];
  /** Where there are too many to find, any so many of them fill the shelf. */
  readonly enough?: number;
}

/** What a bench comes to when the child offers it. */
export interface Offer {
  /** The id of the find that it is. Left out, it is none, and `show` says kindly why. */
  readonly find?: string;
  /**
   * Moves (in the mode `watch`) and counted frames play by themselves. The last frame's words stay,
   * in two lines at most and in place of any sentence. Its scene stays until the next tap.
   * A repeat has other last words.
   */
  readonly show: Showing;
}

/** One bench, and one tray to fill from it. */
export interface Hunt {
  /** Stored, so it is permanent. */
  readonly id: string;
  /** Two lines on a phone: about 60 characters. */
  readonly task: Phrase;
  /** How the bench is worked, in one line. It is shown until the scene has a sentence. */
  readonly cue: Phrase;
  readonly start: Bench;
  /** A board (best with `stores: false`) or an apparatus, with a sentence that writes itself. */
  scene(bench: Bench): Scene;
  readonly keys?: readonly BenchKey[];
  /** Where keys choose between benches, the `tap` of the one in use. */
  keyInUse?(bench: Bench): string;
  /** The bench after a tap, or why the tap can do nothing. Any place may be tapped. */
  tap(bench: Bench, tap: Tap): Bench | Phrase;
  offer(bench: Bench): Offer;
  /** One word for the button that offers, where the child tries a move and can't yet know of a find. */
  readonly trial?: MessageId;
  /** The seeds stay after a find, for the next to be built on. Otherwise they go back to `start`. */
  readonly buildsOn?: boolean;
  /** A tap only chooses, so it acts even while a reply has other seeds in sight. */
  readonly tapsChoose?: boolean;
  /** Four at most, with places for 16 finds in all. */
  readonly shelves: readonly Shelf[];
  /** Said over the full, sorted tray, in two lines. */
  readonly done: Phrase;
}

/** The reply to the right reason is short, since `reason` follows it. */
interface Why extends Reasons {
  readonly prompt: Phrase;
  readonly scene: Scene;
}

/** The teacher's half-page, to run it with egg boxes. The list of finds is added from the hunts. */
interface HalfPage {
  readonly aim: Phrase;
  /** Egg boxes and seeds, for a pair or a table. */
  readonly needs: Phrase;
  readonly start: Phrase;
  /** Two or three questions to put to the pupils. */
  readonly asks: readonly Phrase[];
  readonly reason: Phrase;
}

/**
 * The default export of `investigations/<id>.ts` or `investigations/<id>/index.ts`. Its picture is
 * content/explore-pictures/<id>.svg (160 x 120). Its words are in the topic `explore-<id>`, and
 * those of its half-page in `explore-<id>-teacher`, which no child's page loads.
 * The parts that search are functions, so that only the one that is opened costs any time.
 */
export interface Investigation {
  /** Its address is explore.html#<id>, so it is permanent. */
  readonly id: string;
  /** Two or three words. */
  readonly title: MessageId;
  /** The last skill of the course that it needs. It is offered to those who have that behind them. */
  readonly skill: Skill;
  /** Other topics that it speaks from, beyond those of the card, the board and the apparatus. */
  readonly topics?: readonly string[];
  /** In order. The first find of the first is one that any child can make. */
  hunts(): readonly Hunt[];
  why(): Why;
  /** A few frames or watched moves, with up to four lines of words each. The child steps through them. */
  reason(): Showing;
  halfPage(): HalfPage;
}
