// The link in a pupil's QR code spells out a drawn assignment, but only names a set.
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result } from '../../../shared/result.ts';
import { type Assignment, readAssignment, shortAddress } from '../../assignment/index.ts';
import type { Records } from './records.ts';

function addressAmong(addresses: Iterable<string>, scanned: string): string | undefined {
  const named = scanned.replace(/&code=.*/, '');
  return [...addresses].find((address) => shortAddress(address) === named);
}

/** A class that was set the scanned assignment. Of several, it is the one that was open. */
export function classOfScan(
  { classes, settings }: Records,
  scanned: string,
  openId = settings.classId,
): string | undefined {
  const ids = [...classes.values()]
    .filter(({ assignments }) => addressAmong(assignments, scanned))
    .map(({ classId }) => classId);
  return ids.find((id) => id === openId) ?? ids[0];
}

/** `addresses` are those of the open class's assignments. */
export function scannedAssignment(
  addresses: Iterable<string>,
  scanned: string,
): Result<Assignment, Phrase> {
  const read = readAssignment(addressAmong(addresses, scanned) ?? scanned);
  if (read.ok || ['assignment-newer', 'set-newer'].includes(read.error.id)) return read;
  return fail(phrase(scanned.startsWith('of=') ? 'work-scan-unknown' : 'work-scan-broken'));
}
