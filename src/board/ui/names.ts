import { landingOf, letterOf, ownerOf } from '../../rules/index.ts';
import { range } from '../../shared/lists.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { type BoardView, type Place, seedsAt, type Viewer } from '../model/board-view.ts';

export function nameOf(place: Place, you: Viewer, t: Translate): string {
  const side = typeof place === 'number' ? ownerOf(place) : place;
  const owner = you === 'both' ? side : you === side ? 'you' : 'them';
  if (typeof place === 'string') return t('board-store', { owner });
  return t('board-house', { owner, letter: letterOf(place) });
}

/** All that can be seen of a place, for a pupil who can't see it. */
export function spokenOf(place: Place, view: BoardView, you: Viewer, t: Translate): string {
  const tag = typeof place === 'number' ? view.tags?.[place] : undefined;
  const { from = 0, count = 0, unnumbered } = view.hops ?? {};
  const hop = range(1, count)
    .filter((seed) => landingOf(from, seed) === place)
    .pop();
  return [
    nameOf(place, you, t),
    view.covered?.includes(place)
      ? t('board-covered')
      : view.numerals !== false && t('board-seeds', { seeds: seedsAt(view.board, place) }),
    typeof place === 'number' && view.starred?.includes(place) && t('board-starred'),
    view.ringed?.includes(place) && t('board-ringed'),
    view.lifted === place && t('board-lifted'),
    hop && !unnumbered && t('board-hop', { hop }),
    tag !== undefined && t('board-tag', { tag }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The board's name also says what its arrows show, and how its seeds can be counted by ear. */
export const spokenBoard = ({ arrows, numerals }: BoardView, t: Translate): string =>
  t(arrows ? 'board-name-arrows' : 'board-name') +
  (numerals === false ? ` ${t('board-to-count')}` : '');
