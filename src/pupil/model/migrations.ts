import * as v from 'valibot';
import type { Stored } from '../../shared/log/backend.ts';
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

/** From each format of pupils' work to the next. See "Changing a format" in docs/storage.md. */
export const PUPIL_MIGRATIONS: readonly Migration[] = [claimsApplied];
