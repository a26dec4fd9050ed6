import type { Kind } from '../model/kind.ts';

/** The kinds that this page's scripts have brought. A lesson can't afford the whole catalogue. */
export const enrolled: Kind[] = [];

export function enrol(files: Record<string, Kind>): void {
  enrolled.push(...Object.values(files));
}
