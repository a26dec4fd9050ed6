import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Question } from '../../../model/kind.ts';
import type { Frame, Scene } from '../../../model/showing.ts';
import { findingShare, findingWhole } from './dealing.ts';
import { barPicture, dealtPicture, signsPicture, wordsPicture } from './pictures.ts';
import { basisOf, type Portion } from './portion.ts';

/** A part of a number, from its name and its sign alone. */
export const partQuestion = (portion: Portion): Question => ({
  ...basisOf(portion),
  prompt: phrase('part-prompt', portion),
  scene: { figure: signsPicture([portion], phrase('part-sign', portion)), figureIsCue: true },
  ...findingShare(portion),
});

export const wholeQuestion = (portion: Portion): Question => ({
  ...basisOf(portion),
  prompt: phrase('whole-prompt', { ...portion, asks: 'whole' }),
  scene: { figure: barPicture(portion, 'whole') },
  ...findingWhole(portion, barPicture(portion)),
});

/** Two parts side by side: as their signs, with the first dealt as a hint, and with both dealt. */
export function comparison(
  one: Portion,
  other: Portion,
): { asked: Scene; first: Frame; bothDealt: Scene } {
  const shares = { one: one.share, other: other.share };
  // Beside a handful's number, a bare sign would ask whether ½ is more than 3.
  const picture = other.name === 'all' ? wordsPicture : signsPicture;
  return {
    asked: { figure: picture([one, other], phrase('bigger-part-signs')), figureIsCue: true },
    first: {
      say: phrase('bigger-part-first', one),
      scene: { figure: dealtPicture([one], phrase('part-solved', one)) },
    },
    bothDealt: { figure: dealtPicture([one, other], phrase('bigger-part-dealt', shares)) },
  };
}
