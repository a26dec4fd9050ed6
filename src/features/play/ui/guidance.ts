// What helps a child who can't read: the ghost hand and the voice.
import type { Gesture } from '../../../exercises/ui/ghost-hand.ts';
import type { CardParts, Note } from '../../../exercises/ui/parts.ts';
import { legalMoves } from '../../../rules/index.ts';
import { frameOf } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import { gameOf } from '../model/match.ts';

const placed = (house: number): string => `[data-place="${house}"]`;

/** Where to choose, but never which. */
export function gestureIn(state: MatchSnapshot): Gesture | undefined {
  const asked = frameOf(state.context)?.ask?.for;
  if (asked === 'landing') {
    return { sort: 'game-landing', over: ['.lifted', ...[5, 6, 11].map(placed)] };
  }
  if (asked === 'score') {
    const over = ['.pad input', '[data-key="1"]', '[data-key="5"]'];
    return { sort: 'game-score', over, taps: ['[data-do=check]'] };
  }
  if (!state.matches('choosing') || state.can({ type: 'decline' })) return undefined;
  const houses = legalMoves(gameOf(state.context.match)).filter((_, rank) => rank % 2 === 0);
  return { sort: 'game-turn', over: houses.map(placed) };
}

/**
 * All is read while the game waits for the child. While it runs, a sentence would be cut short or
 * hold it up, so the voice keeps to a verdict, a new score and, at the slow pace, each seed.
 */
export function spokenIn(state: MatchSnapshot, note: Note | undefined): CardParts['spoken'] {
  const { pace } = state.context;
  const frame = frameOf(state.context);
  if (state.matches('thinking') || state.matches({ choosing: 'hinting' })) return { task: '' };
  if (!state.matches({ showing: 'passing' })) return undefined;
  if (note?.tone) return { task: '', text: note.text };
  const isSaid = pace === 'slow' || (frame?.track && frame.say);
  return { task: '', count: isSaid ? frame?.count : undefined };
}
