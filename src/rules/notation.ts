import { sum } from '../shared/lists.ts';
import { fail, type Result, succeed } from '../shared/result.ts';
import { ALL_SEEDS, type House, type Position } from './board.ts';

export type PositionFault =
  | { readonly reason: 'field-count'; readonly found: number }
  | { readonly reason: 'not-a-count'; readonly field: number; readonly found: string }
  | { readonly reason: 'not-a-side'; readonly found: string }
  | { readonly reason: 'no-seeds' }
  | { readonly reason: 'too-many-seeds'; readonly found: number };

const LETTERS = 'ABCDEFabcdef';
const FIELDS = 15;

export const letterOf = (house: House): string => LETTERS.charAt(house);

export function houseOf(letter: string): House | undefined {
  const house = LETTERS.indexOf(letter);
  return letter.length === 1 && house >= 0 ? house : undefined;
}

/** Reads A to F, a to f, South's store, North's store and who moves. */
export function parsePosition(text: string): Result<Position, PositionFault> {
  const fields = text.split('-').map((field) => field.trim());
  if (fields.length !== FIELDS) return fail({ reason: 'field-count', found: fields.length });

  const side = fields.pop() ?? '';
  for (const [index, found] of fields.entries()) {
    if (!/^\d+$/.test(found)) return fail({ reason: 'not-a-count', field: index + 1, found });
  }
  if (!/^[SN]$/i.test(side)) return fail({ reason: 'not-a-side', found: side });

  const counts = fields.map(Number);
  const total = sum(counts);
  if (total === 0) return fail({ reason: 'no-seeds' });
  if (total > ALL_SEEDS) return fail({ reason: 'too-many-seeds', found: total });

  const [south = 0, north = 0] = counts.slice(12);
  const turn = side.toUpperCase() === 'S' ? 'south' : 'north';
  return succeed({ houses: counts.slice(0, 12), stores: { south, north }, turn });
}

export const formatPosition = ({ houses, stores, turn }: Position): string =>
  [...houses, stores.south, stores.north, turn === 'south' ? 'S' : 'N'].join('-');

export const formatMoves = (moves: readonly House[]): string => moves.map(letterOf).join('');
