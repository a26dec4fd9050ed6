import type { TemplateResult } from 'lit';
import type { Translate } from '../../shared/messages/phrase.ts';
import { control } from '../../shared/ui/controls.ts';
import type { CardParts } from './parts.ts';

export const nextButton = (act: () => void, t: Translate): TemplateResult =>
  control({ name: 'next', label: t('card-next'), icon: 'next', primary: true }, act);

export const checkButton = (act: () => void, t: Translate, primary = true): TemplateResult =>
  control({ name: 'check', label: t('card-check'), icon: 'yes', primary }, act);

/** A finished card's buttons: Next is the large one wherever something follows. */
export function endingParts(
  again: () => void,
  onward: (() => void) | undefined,
  t: Translate,
): Pick<CardParts, 'tools' | 'wayOn'> {
  const look = onward ? { terse: true } : { primary: true };
  const restart = control(
    { name: 'restart', label: t('card-more'), icon: 'again', ...look },
    again,
  );
  return onward ? { tools: restart, wayOn: nextButton(onward, t) } : { wayOn: restart };
}
