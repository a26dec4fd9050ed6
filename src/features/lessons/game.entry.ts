import './ui/oware-short-game.ts';
import { keepCard } from '../../pupil/ui/kept-cards.ts';
import { gameBegun, gameStateSchema, joinGames } from './model/game/state.ts';
import type { OwareShortGame } from './ui/oware-short-game.ts';

for (const card of document.querySelectorAll<OwareShortGame>('oware-short-game')) {
  const keeping = {
    key: `lesson ${card.dataset.game} game`,
    schema: gameStateSchema,
    join: joinGames,
  };
  keepCard(card, keeping, (stored) => (card.opening = stored ?? gameBegun()));
}
