import { formatPosition, type Game } from '../../../rules/index.ts';

/** Where a child makes a puzzle for a friend, starting from a game as it stands. */
export const friendLink = ({ position }: Game): string =>
  `make.html?position=${formatPosition(position)}&for=friend`;
