import type { Exercise } from '../../../../exercises/model/kind.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import type { QuestionSet } from '../../../sets/index.ts';
import { portrait, roomOn, type Sheet } from '../paper.ts';
import { answerLines, headedKey, keyPages } from './answer-key.ts';
import { cellOf } from './cell.ts';
import { laidOut, roomFor, type Stationery } from './layout.ts';
import { markOfSet } from './naming.ts';
import { enlarged, labelledPages, onPages, type PageRoom } from './pages.ts';
import { type CellRow, rowsOf } from './rows.ts';
import { eachAlone } from './shared-boards.ts';
import { wholeAnswer } from './whole-answer.ts';

/** A set's pages for the pupils, in its own order, and then its key. */
export function setSheets(
  set: QuestionSet,
  exercises: readonly Exercise[],
  stationery: Stationery,
  t: Translate,
): Sheet[] {
  const [title, mark] = [set.title || t('worksheet-mixed'), markOfSet(set)];
  // To share a board would change the one that its maker set up.
  const rowsIn = (room: PageRoom): CellRow[][] => {
    const cells = eachAlone(exercises).map((alone) => cellOf(alone, room, t));
    return onPages(rowsOf(cells, room.width, room), room);
  };
  const room = roomFor(stationery);
  const pages = labelledPages(
    enlarged(rowsIn(room), room, rowsIn),
    { title, mark, foot: (place) => t('worksheet-page', place) },
    room,
    t,
  );

  const { width } = roomOn(portrait(stationery.paper));
  const answers = exercises.map((exercise) => wholeAnswer(exercise, t));
  const key = headedKey(`${mark} · ${title}`, [answerLines(answers, width)], width);
  return [...laidOut(pages, stationery), ...keyPages([key], stationery.paper, t)];
}
