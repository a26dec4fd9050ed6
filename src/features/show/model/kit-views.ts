// An apparatus as a class sees and hears it, with whatever is hidden left out of both.
import type { Apparatus, Mechanism } from '../../../exercises/model/hands/apparatus.ts';
import { phrase } from '../../../shared/messages/phrase.ts';

/** A house that is worth something has its count in its name, unless that is kept back. */
const discreet = (mechanism: Mechanism): Mechanism => ({
  ...mechanism,
  nameOf(apparatus, place) {
    const { untold, worth = 1 } = apparatus.holders[place] ?? {};
    if (!untold) return mechanism.nameOf(apparatus, place);
    return phrase(apparatus.marked?.includes(place) ? 'show-worth-covered' : 'worth-name', {
      worth,
    });
  },
});

export function concealed(
  apparatus: Apparatus,
  numerals: boolean,
  covered: readonly number[] = [],
): Apparatus {
  const { holders, mechanism } = apparatus;
  return {
    ...apparatus,
    holders: holders.map((holder, at) => ({
      ...holder,
      untold: !numerals || covered.includes(at),
    })),
    marked: covered,
    mechanism: mechanism && discreet(mechanism),
  };
}

/** Every holder can be tapped for its cover. */
export const toCover = ({ holders, mechanism }: Apparatus): Apparatus => ({
  mechanism,
  holders: holders.map((holder) => ({
    ...holder,
    swap: undefined,
    to: holder.to === 'give' ? 'give' : 'cover',
  })),
});

/** What has been laid out, drawn large: without the heap and the empty houses, unless that is all. */
export function toFlash({ holders, mechanism }: Apparatus): Apparatus {
  const laid = mechanism ? holders : holders.filter(({ is, seeds }) => is !== 'heap' && seeds > 0);
  const shown = laid.length > 0 ? laid : holders.slice(0, 1);
  return {
    mechanism,
    holders: shown.map((holder) => ({ ...holder, to: undefined, swap: undefined })),
  };
}
