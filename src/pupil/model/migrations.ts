import * as v from 'valibot';
import type { Stored, StoredRow } from '../../shared/log/backend.ts';
import type { Migration } from '../../shared/log/formats.ts';
import { GUEST } from './facts.ts';

const claimSchema = v.object({
  type: v.literal('claim'),
  at: v.number(),
  profile: v.string(),
  facts: v.array(v.string()),
});

/** Claimed work used to stay the guest's. Now it is its owner's, so one child can be read alone. */
function claimsApplied({ rows, settings }: Stored): Stored {
  const claims = rows.flatMap((row) => (v.is(claimSchema, row) ? row : []));
  const owners = new Map(
    // The first to claim a fact has it, and so is set last.
    claims
      .sort((a, b) => b.at - a.at)
      .flatMap(({ facts, profile }) => facts.map((id) => [id, profile] as const)),
  );
  return {
    rows: rows
      .filter((row) => !v.is(claimSchema, row))
      .map((row) =>
        row.profile === GUEST && owners.has(row.id) ? { ...row, profile: owners.get(row.id) } : row,
      ),
    settings,
  };
}

const answersSchema = v.array(v.object({ result: v.string(), slip: v.optional(v.string()) }));
const sittingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ answers: answersSchema, tries: answersSchema }),
);

function inProgress(profile: string, key: string, value: object): StoredRow {
  // Another device's migration must not give this id to other work.
  const id = JSON.stringify([profile, key, value]);
  return { type: 'in-progress', id, at: 0, order: 0, profile, key, value };
}

function sittingRow(setting: string, text: unknown): StoredRow | undefined {
  const [, profile, address] = /^assignment (\S+) (\S+)$/.exec(setting) ?? [];
  const sitting = v.safeParse(sittingSchema, text);
  if (!profile || !sitting.success) return undefined;
  const { answers, tries } = sitting.output;
  const slips = [...answers, tries.find(({ slip }) => slip)].flatMap((answer, index) =>
    answer?.slip ? [[index, answer.slip]] : [],
  );
  return inProgress(profile, `assignment ${address}`, {
    ...{ go: 0, results: answers.map(({ result }) => result), slips: Object.fromEntries(slips) },
    ...{ replaced: 0, line: [], hints: 0, wrongs: tries.length, helped: tries.length > 0 },
  });
}

/** Sittings, and the device's one game, used to be settings. The game goes to whoever was playing. */
function workOwned({ rows, settings }: Stored): Stored {
  const left = new Map(Object.entries(settings));
  const owned: StoredRow[] = [];
  for (const [setting, text] of left) {
    const row = sittingRow(setting, text);
    if (row && left.delete(setting)) owned.push(row);
  }

  // A game that could not be read stayed in its slot, and later ones took the next.
  const games = [];
  for (let slot = 'game'; left.has(slot); slot = `game-${games.length + 1}`) {
    const text = String(left.get(slot));
    games.unshift({ id: text, text, seen: [] });
    left.delete(slot);
  }
  const described = rows
    .filter(
      ({ type, profile }) =>
        profile === settings.profile && (type === 'profile' || type === 'removal'),
    )
    .sort((a, b) => Number(a.at) - Number(b.at));
  const playing = described.pop()?.type === 'profile' ? String(settings.profile) : GUEST;
  if (games.length > 0) owned.push(inProgress(playing, 'game', { games }));
  return { rows: [...rows, ...owned], settings: Object.fromEntries(left) };
}

/** From each format of pupils' work to the next. See "Changing a format" in docs/storage.md. */
export const PUPIL_MIGRATIONS: readonly Migration[] = [(first) => workOwned(claimsApplied(first))];
