import { type House, houseOf, parsePosition, type Position } from '../../rules/index.ts';

/** A position written in content/. A bad one stops the build, naming the file. */
export function positionIn(file: string, line: string): Position {
  const position = parsePosition(line);
  if (position.ok) return position.value;
  throw new Error(`${file}: "${line}" is not a position: ${JSON.stringify(position.error)}`);
}

export function houseIn(file: string, letter: string): House {
  const house = houseOf(letter);
  if (house !== undefined) return house;
  throw new Error(`${file}: "${letter}" is not a house: use A to F, or a to f`);
}
