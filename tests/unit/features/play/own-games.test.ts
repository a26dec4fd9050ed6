import { expect, it } from 'vitest';
import { formatMatch } from '../../../../src/features/play/model/notation.ts';
import { OwnGames } from '../../../../src/features/play/model/own-games.ts';
import { GUEST } from '../../../../src/pupil/model/facts.ts';
import FORMAT_1 from '../../../fixtures/pupils-format-1.json';
import SETTINGS_1 from '../../../fixtures/settings-format-1.json';
import { device, newId } from '../../pupil/device.ts';
import { matchOf } from './matches.ts';

async function gamesIn(logbook) {
  const own = new OwnGames(logbook, newId);
  await new Promise((resolve) => own.watch(resolve));
  return own;
}

it.each([
  ['ama', 'ama'],
  ['third', GUEST],
  [undefined, GUEST],
])('the saved game of format 1 goes to who was playing: %s', async (profile, owner) => {
  const logbook = await device({ rows: FORMAT_1.facts, settings: { ...SETTINGS_1, profile } })();
  const own = await gamesIn(logbook);
  expect([logbook.pupil, formatMatch(own.match)]).toEqual([owner, SETTINGS_1['game-2']]);
  await logbook.become('second');
  await logbook.refresh();
  expect(own.match.turns).toEqual([]);
});

it('a saved game that cannot be read is kept, and later ones go beside it', async () => {
  const logbook = await device({ rows: [], settings: { game: SETTINGS_1.game } })();
  const own = await gamesIn(logbook);
  expect(own.isUnreadable).toBe(true);
  own.begin(matchOf('moves=F'));
  expect(await gamesIn(logbook)).toMatchObject({ match: { turns: [5] }, isUnreadable: false });
  expect(JSON.stringify(logbook.stored)).toContain(SETTINGS_1.game);
});

it('going back comes round to each unfinished game', async () => {
  const own = await gamesIn(await device()());
  for (const moves of ['A', 'B', 'C']) own.begin(matchOf(`moves=${moves}`));
  expect([1, 2, 3].map(() => (own.goBack(), own.match.turns))).toEqual([[1], [0], [2]]);
});
