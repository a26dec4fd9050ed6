// Random afternoons on a shared phone, held to a simple model of who did what.
import * as fc from 'fast-check';
import { range } from '../../src/shared/lists.ts';
import { expect, test } from './fixtures.ts';
import { ACTIVITIES, type Deed, nothingDone } from './journeys/activities.ts';
import { reloadOnceSaved } from './journeys/play.ts';
import { addPlayers, become, resultsOf } from './journeys/pupil.ts';

const PLAYERS = ['guest', 'Ama', 'Kofi'];
const RUNS = Number(process.env.RUNS ?? 2);
const COMMANDS = 18;

const hasBegun = ({ done, helped }) => done > 0 || helped;

function commandsFor(activity) {
  const isOpen = ({ work, playing }) => work[playing].done < activity.length;
  const command = (name, check, run) =>
    fc.constant({
      toString: () => name,
      check: (model) => model.ran.length < COMMANDS && check(model),
      async run(model, phone) {
        model.ran.push(name);
        await test.step(name, () => run(model, phone));
        const [page] = phone.tabs;
        for (const player of PLAYERS) {
          expect(await resultsOf(page, player), player).toEqual(model.work[player].questions);
        }
        if (isOpen(model)) await activity.expectShown(page, model.work[model.playing]);
      },
    });
  const deed = (name: Deed) =>
    command(name, isOpen, async (model, { tabs: [page] }) => {
      await activity.act(page, name);
      model.work[model.playing] = activity.after(model.work[model.playing], name);
    });
  const change = (player) =>
    command(
      `become ${player}`,
      ({ playing }) => playing !== player,
      async (model, { tabs: [page] }) => {
        await become(page, player === 'guest' ? 'Guest' : player);
        model.playing = player;
      },
    );
  const claim = (player) =>
    command(
      `claim for ${player}`,
      ({ work }) => hasBegun(work.guest) && !hasBegun(work[player]),
      async (model, { tabs: [page] }) => {
        await become(page, player, 'Yes, it’s my work');
        model.work = { ...model.work, [player]: model.work.guest, guest: nothingDone() };
        model.playing = player;
      },
    );
  const reload = command('reload', Boolean, (_, { tabs: [page] }) => reloadOnceSaved(page));
  const otherTab = command('other tab', Boolean, async (_, phone) => {
    if (phone.tabs.length === 1) phone.tabs.push(await phone.open());
    const [page] = phone.tabs.reverse();
    await page.bringToFront();
    // A headless browser never hides a tab, so it is told that this one has come back into view.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  });
  const deeds = (['right', 'right', 'right', 'wrong', 'wrong', 'hint', 'hint'] as const).map(deed);
  return [
    ...deeds,
    ...PLAYERS.map(change),
    ...['Ama', 'Kofi', 'Ama', 'Kofi'].map(claim),
    reload,
    reload,
    otherTab,
  ];
}

for (const [index, [name, activity]] of Object.entries(ACTIVITIES).entries()) {
  for (const run of range(1, RUNS)) {
    test(`${name} is recorded for whoever did it, as they did it (${run})`, async ({ context }) => {
      const open = async () => {
        const page = await context.newPage();
        await page.goto(activity.address);
        return page;
      };
      const page = await open();
      await addPlayers(page);
      await activity.prepare?.(page);

      // A browser is too slow to shrink in, so each run is the start of one long draw.
      const arbitrary = fc.commands(commandsFor(activity), { maxCommands: 400, size: 'max' });
      const draws = await fc.sample(arbitrary, { seed: 100 * index + run, numRuns: 20 });
      const commands = draws.map((draw) => [...draw]).find(({ length }) => length >= 200);
      const work = Object.fromEntries(PLAYERS.map((player) => [player, nothingDone()]));
      const model = { playing: 'guest', work, ran: [] };
      await fc
        .asyncModelRun(() => ({ model, real: { tabs: [page], open } }), commands)
        .finally(() => test.info().attach('commands', { body: model.ran.join(', ') }));
      expect(model.ran).toHaveLength(COMMANDS);
    });
  }
}
