// Fetched only when the address names a set, which then takes the board's place.
import './ui/oware-show.ts';
import { openedSet, withQuestions } from '../sets/index.ts';
import { OwareShowSet } from './ui/oware-show-set.ts';

const opened = openedSet();
const board = document.querySelector('oware-show');
if (opened && board) {
  board.replaceWith(
    Object.assign(new OwareShowSet(), {
      opened: withQuestions(opened),
      className: board.className,
    }),
  );
}
