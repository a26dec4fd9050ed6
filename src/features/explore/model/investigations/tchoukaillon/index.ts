// Play a board of Tchoukaillon, then find the one that clears for each number of seeds.

import type { Scene } from '../../../../../exercises/model/showing.ts';
import { itemAt, range } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Investigation } from '../../investigation.ts';
import { building, clearing, MOST_BUILT } from './hunts.ts';
import { across, asItLies, benchOf, justSown, rowApparatus, rowsInSmall } from './row.ts';
import { readyIn, rowThatClears, type SolitaireRow } from './solitaire.ts';

/** Its first move leaves two houses empty, so that the nearer has to be chosen on the way back. */
const UNDONE = 4;
/** The smallest board on which two houses are ready. */
const WITH_A_CHOICE = 3;

const allBoards = (): Scene => ({ figure: rowsInSmall(range(1, MOST_BUILT).map(rowThatClears)) });

const withReadyRinged = (row: SolitaireRow): Scene => ({
  apparatus: { ...rowApparatus(benchOf(row)), ringed: readyIn(row).map(across) },
});

const spelt = (seeds: number): string => asItLies(rowThatClears(seeds)).join(', ');

const tchoukaillon: Investigation = {
  id: 'tchoukaillon',
  title: 'tchoukaillon-title',
  skill: 'patterns',
  hunts: () => [clearing(), building()],

  why: () => ({
    prompt: phrase('tchoukaillon-why'),
    scene: allBoards(),
    right: {
      choice: phrase('tchoukaillon-way-back'),
      show: [{ say: phrase('tchoukaillon-way-back-reply') }],
    },
    wrongs: [
      {
        choice: phrase('tchoukaillon-none-seen'),
        show: [{ say: phrase('tchoukaillon-none-seen-reply') }],
      },
      {
        choice: phrase('tchoukaillon-no-choice'),
        show: [
          {
            say: phrase('tchoukaillon-no-choice-reply'),
            scene: withReadyRinged(rowThatClears(WITH_A_CHOICE)),
          },
        ],
      },
    ],
    think: phrase('tchoukaillon-think', { seeds: UNDONE }),
    first: { say: phrase('tchoukaillon-first', { seeds: UNDONE, fewer: UNDONE - 1 }) },
  }),

  reason() {
    const before = rowThatClears(UNDONE);
    const from = itemAt(readyIn(before), 0);
    const after = justSown(rowApparatus(benchOf(rowThatClears(UNDONE - 1), 1)), from);
    const values = { seeds: UNDONE, fewer: UNDONE - 1, hops: from + 1, further: from + 2 };
    return [
      { say: phrase('tchoukaillon-one-a-move', values), scene: withReadyRinged(before) },
      { say: phrase('tchoukaillon-trail'), scene: { apparatus: after } },
      {
        say: phrase('tchoukaillon-nearest', values),
        scene: { apparatus: { ...after, ringed: [across(from)] } },
      },
      {
        say: phrase('tchoukaillon-undo', values),
        scene: { apparatus: { ...rowApparatus(benchOf(before)), last: across(from) } },
      },
      { say: phrase('tchoukaillon-all'), scene: allBoards() },
    ];
  },

  halfPage: () => ({
    aim: phrase('tchoukaillon-aim'),
    needs: phrase('tchoukaillon-needs'),
    start: phrase('tchoukaillon-start', { row: spelt(MOST_BUILT - 1), most: MOST_BUILT }),
    asks: [
      phrase('tchoukaillon-ask-order'),
      phrase('tchoukaillon-ask-back', { seeds: MOST_BUILT + 1, row: spelt(MOST_BUILT + 1) }),
    ],
    reason: phrase('tchoukaillon-reason'),
  }),
};

export default tchoukaillon;
