import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, startMatch } from '../../../../src/features/play/model/match.ts';
import { hintFor } from '../../../../src/features/play/model/opponent/hint.ts';
import { panelTemplate } from '../../../../src/features/play/ui/panel.ts';
import { matchParts } from '../../../../src/features/play/ui/parts.ts';
import { scoreboardTemplate } from '../../../../src/features/play/ui/scoreboard.ts';
import { setupFields } from '../../../../src/features/play/ui/setup-form.ts';
import { legalMoves, seedsInPlay } from '../../../../src/rules/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { anyPosition, anyRules } from '../../positions.ts';
import { sitAt } from './match-table.ts';

const translators = LANGUAGES.map(translatorFor);
const handles = { send() {}, openSetup() {}, openReview() {} };

const anyEvent = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant('move'), choice: fc.nat(59) }) },
  { weight: 6, arbitrary: fc.constant({ type: 'tick' }) },
  fc.record({ type: fc.constant('pick'), place: fc.oneof(fc.nat(11), fc.constant('north')) }),
  fc.record({ type: fc.constant('type'), typed: fc.constantFrom('', '3', '21', 'x') }),
  {
    weight: 3,
    arbitrary: fc.record({ type: fc.constantFrom('next', 'next', 'undo', 'hint', 'stop') }),
  },
);

const anyTable = fc.record({
  match: fc
    .record({
      start: anyPosition,
      rules: anyRules,
      computer: fc.constantFrom(
        undefined,
        { level: 1, side: 'north' },
        { level: 5, side: 'south' },
      ),
    })
    .map(startMatch),
  pace: fc.constantFrom('quick', 'instant'),
  counting: fc.boolean(),
});

async function perform(table, { type, choice, ...more }) {
  const game = gameOf(table.state().context.match);
  const house = legalMoves(game)[choice % legalMoves(game).length];
  if (type === 'tick') table.clock.increment(1000);
  else if (type !== 'move' || game.outcome) table.send(type, more);
  else if (table.state().matches('thinking')) await table.answer(house);
  else if (table.state().matches({ choosing: 'hinting' })) await table.answer(hintFor(game, house));
  else table.send('pick', { place: house });
}

test('no order of events loses a seed, or leaves any language without words', async () => {
  const events = fc.array(anyEvent, { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(
      anyTable,
      events,
      fc.constantFrom(...translators),
      async (options, list, t) => {
        const table = sitAt('game=1', options);
        const { terms } = options.match;
        setupFields(terms, () => {}, t);
        for (const event of list) {
          await perform(table, event);
          const state = table.state();
          // A translator throws on a missing message or value.
          const { board, hand } = matchParts(state, handles, t).scene.board;
          panelTemplate(state, handles, t);
          scoreboardTemplate(state.context, t);
          expect([state.status, seedsInPlay(board) + hand]).toEqual([
            'active',
            seedsInPlay(terms.start),
          ]);
        }
      },
    ),
  );
});
