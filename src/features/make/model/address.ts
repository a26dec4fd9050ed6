import {
  formatPosition,
  type House,
  houseOf,
  letterOf,
  ownerOf,
  parsePosition,
  type Position,
  rowOf,
  startPosition,
} from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { setAddress, setInAddress } from '../../sets/index.ts';
import type { MakerTask, MakerVisit, OwnBoard } from './visit.ts';

const ROW = rowOf('south').length;

/** Turns the board round if need be. As in Show the class, a house says whose turn it is. */
function withMoverNear({ houses, stores, turn }: Position, house?: House): MakerTask<'board'> {
  const mover = house === undefined ? turn : ownerOf(house);
  if (mover === 'south') return { is: 'board', position: { houses, stores, turn: 'south' }, house };
  return {
    is: 'board',
    notice: phrase('make-turned'),
    position: {
      houses: [...houses.slice(ROW), ...houses.slice(0, ROW)],
      stores: { south: stores.north, north: stores.south },
      turn: 'south',
    },
    house: house && house - ROW,
  };
}

function boardIn(query: URLSearchParams): MakerTask<'board'> {
  const line = query.get('position');
  const empty = { is: 'board', position: startPosition(0) } as const;
  const parsed = line === null ? undefined : parsePosition(line);
  if (!parsed?.ok) {
    const isEmpty = !parsed || parsed.error.reason === 'no-seeds';
    return isEmpty ? empty : { ...empty, notice: phrase('make-bad-position') };
  }
  const letter = query.get('move')?.trim();
  const house = houseOf(letter ?? '');
  const board = withMoverNear(parsed.value, house);
  return letter && house === undefined ? { ...board, notice: phrase('make-bad-move') } : board;
}

/** Where a link to make.html leads. */
export function visitAt(search: string, hash: string): MakerVisit {
  const query = new URLSearchParams(search);
  if (query.get('for') === 'friend') return { task: boardIn(query), forFriend: true };
  const linked = setInAddress(hash);
  if (linked && !linked.ok) return { task: { is: 'sets', fault: linked.error } };
  const inHand = linked && { set: linked.value };
  if (query.has('position')) return { task: boardIn(query), inHand };
  return { task: { is: inHand ? 'set' : 'sets' }, inHand };
}

export const boardQuery = ({ position, house }: OwnBoard): string =>
  `position=${formatPosition(position)}${house === undefined ? '' : `&move=${letterOf(house)}`}`;

/** The query and fragment that hold a visit's board and its set. */
export function addressOf({ task, inHand, forFriend }: MakerVisit): string {
  const parts = ['position' in task && boardQuery(task), forFriend && 'for=friend'];
  const query = parts.filter(Boolean).join('&');
  const isBegun = inHand && (inHand.set.questions.length > 0 || inHand.set.title !== '');
  return (query && `?${query}`) + (isBegun ? `#${setAddress(inHand.set)}` : '');
}
