import { type Apparatus, heldIn } from '../../../exercises/model/hands/apparatus.ts';
import { addedUp } from '../../../exercises/model/hands/task.ts';
import { sum } from '../../../shared/lists.ts';
import { divisionSentence } from '../../../shared/messages/signs.ts';
import type { Kit } from './kits.ts';

/** What each holder adds to the whole. */
export const termsOf = ({ holders }: Apparatus): number[] =>
  holders.map(({ seeds, worth = 1 }) => seeds * worth);

/** The number sentence that the seeds make as they lie. Empty until one has been moved. */
export function sentenceOf(kit: Kit): string {
  const { name, seeds, size, apparatus } = kit;
  if (name === 'worths') return addedUp(termsOf(apparatus));
  const [left = 0, ...shares] = heldIn(apparatus);
  const laid = seeds - left;
  if (laid === 0) return '';
  if (name === 'groups' || name === 'pairs') {
    const product = `${laid / size} × ${size}`;
    return left > 0 && left < size ? `${product} + ${left} = ${seeds}` : `${product} = ${laid}`;
  }
  const isDealt = name === 'deal' && left < size && new Set(shares).size === 1;
  return isDealt ? divisionSentence(seeds, size) : addedUp(shares);
}

/** A sum with a `?` for each holder whose cover is on. The heap joins it only if it has to. */
export function coveredSentence(kit: Kit, covered: readonly number[], isLifted: boolean): string {
  if (covered.length === 0) return sentenceOf(kit);
  const all = termsOf(kit.apparatus)
    .map((term, at) => ({
      term,
      isCovered: covered.includes(at),
      isHeap: kit.apparatus.holders[at]?.is === 'heap',
    }))
    .filter(({ term, isCovered }) => term > 0 || isCovered);
  const laid = all.filter(({ isHeap, isCovered }) => !isHeap || isCovered);
  const terms = laid.length > 1 ? laid : all;
  // A whole that is all under one cover is the answer.
  if (terms.length < 2) return isLifted ? String(terms[0]?.term) : '?';
  const written = terms.map(({ term, isCovered }) => (isCovered && !isLifted ? '?' : term));
  return `${written.join(' + ')} = ${sum(terms.map(({ term }) => term))}`;
}
