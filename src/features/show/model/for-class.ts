import type { BoardView } from '../../../board/model/board-view.ts';

/** A class names houses by their letters. Tags and the hops' numbers go with the other numerals. */
export function forClass(view: BoardView, numerals: boolean): BoardView {
  if (numerals) return { ...view, letters: true };
  const hops = view.hops && { ...view.hops, unnumbered: true };
  return { ...view, letters: true, numerals, hops, tags: undefined };
}
