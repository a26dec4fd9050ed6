// What the teacher's taps do to the display, in each routine.
import type { Place } from '../../../board/model/board-view.ts';
import { holderOf, obstacleTo } from '../../../exercises/model/hands/apparatus.ts';
import { type House, HOUSES, seedsIn } from '../../../rules/index.ts';
import { toggled } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Display, Routine } from './display.ts';
import { type KitName, kitOf, nextTaps, tapped } from './kits.ts';
import { editedWith, type SetUpTool } from './setting-up.ts';
import { freshly, isAtEnd, standing, startOf, type Stepping, withMove } from './stepping.ts';

export interface ShowContext extends Display, Stepping {
  readonly tool: SetUpTool;
  /** The house of the board that is being flashed, or was last. */
  readonly flashed?: House;
}

type Change = Partial<ShowContext>;

/** A move that has yet to be played to its end can still be asked about, or played. */
export function choose(now: ShowContext, routine: Routine, name?: KitName): Change {
  const keepsMove = !name && !isAtEnd(now) && (routine === 'move' || routine === 'ask');
  return {
    ...(keepsMove ? startOf(now.exhibit) : freshly(standing(now))),
    routine,
    kit: name && (name === now.kit?.name ? now.kit : kitOf(name)),
    covered: [],
    question: 0,
    flashed: undefined,
  };
}

export function edit({ exhibit, tool }: ShowContext, place: Place): Change {
  const { position, notice } = editedWith(tool, exhibit.position, place);
  return { ...freshly(position), notices: notice ? [notice] : [] };
}

/** A second tap on the chosen house goes back to the questions about the board. */
export function askAbout(now: ShowContext, place: Place): Change {
  const { position, move } = now.exhibit;
  if (place === move?.house) return { ...freshly(position), question: 0 };
  const change = withMove(now, place);
  return change.exhibit && !move ? { ...change, question: 0 } : change;
}

export const cover = ({ covered, kit }: ShowContext, place: Place): Change => ({
  covered: toggled(covered, kit ? holderOf(Number(place)) : place),
  notices: [],
});

/** A clicker goes round the houses that have seeds. */
export function nextToFlash({ exhibit, flashed = -1 }: ShowContext): House {
  const full = HOUSES.filter((house) => seedsIn(exhibit.position, house) > 0);
  return full.find((house) => house > flashed) ?? full[0] ?? 0;
}

/** The lessons' reasons name numbers, so with the numerals hidden a refusal gives none. */
export function handle({ kit, numerals }: ShowContext, place: Place): Change {
  if (!kit) return {};
  const obstacle = obstacleTo(kit.apparatus, Number(place));
  if (!obstacle) return { kit: tapped(kit, Number(place)), notices: [] };
  return { notices: [numerals || !obstacle.values ? obstacle : phrase('show-too-few')] };
}

export const handleNext = ({ kit }: ShowContext): Change => ({
  kit: kit && (nextTaps(kit) ?? []).reduce(tapped, kit),
  notices: [],
});
