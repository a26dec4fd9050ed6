import { opponentOf, rowOf, type Side } from '../../rules/index.ts';
import type { Place } from '../model/board-view.ts';

/** Where an arrow key leads, as the board lies on the screen; undefined for any other key. */
export function placeByKey(
  key: string,
  from: Place,
  near: Side,
  stores: boolean,
): Place | undefined {
  const far = opponentOf(near);
  const top: Place[] = rowOf(far).reverse();
  const bottom: Place[] = rowOf(near);
  const onTop = from === far || top.includes(from);
  const row = onTop ? top : bottom;
  const column = from === far ? 0 : from === near ? 5 : row.indexOf(from);
  const line = !stores ? row : onTop ? [far, ...top] : [...bottom, near];
  const along = (step: number): Place => line[line.indexOf(from) + step] ?? from;

  const moves: Record<string, Place | undefined> = {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: onTop ? from : top[column],
    ArrowDown: onTop ? bottom[column] : from,
    Home: row[0],
    End: row[5],
  };
  return moves[key];
}
