import { type House, letterOf } from '../../../../rules/index.ts';
import { type Move, moveOf } from '../../../../rules/move.ts';
import { type MessageId, type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import type { Clue, Puzzle } from '../puzzle.ts';

export const pointAt = (id: MessageId, house: House): Clue => ({
  say: phrase(id, { house: letterOf(house) }),
  ringed: [house],
});

export const pointAtLanding = ({ game }: Puzzle, answer: House): Clue =>
  pointAt('puzzle-step-land', moveOf(game, answer).last);

export const punishmentBy = ({ house, captured }: Move): Phrase =>
  phrase('puzzle-punished', { house: letterOf(house), captured });
