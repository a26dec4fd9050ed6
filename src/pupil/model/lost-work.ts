import * as v from 'valibot';
import type { Settings, Stored } from '../../shared/log/backend.ts';

/** The profiles whose work the browser cleared, until it is restored or the teacher lets it go. */
export const lostWorkIn = ({ lostWork }: Settings): string[] =>
  v.parse(v.fallback(v.array(v.string()), []), lostWork);

/** Every profile is in memory, but only the work of those who were `read`. */
export function withLostWork({ rows, settings }: Stored, read: ReadonlySet<string>): Stored {
  const unread = rows.map(({ profile }) => String(profile)).filter((id) => !read.has(id));
  const lostWork = [...new Set([...lostWorkIn(settings), ...unread])];
  return { rows, settings: { ...settings, lostWork } };
}
