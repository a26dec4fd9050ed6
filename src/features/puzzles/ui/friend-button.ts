import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';

/** The pencil among a puzzle's tools, which leads to a child's maker. */
export function friendButton(href: string, t: Translate): TemplateResult {
  const label = t('puzzle-for-friend');
  return html`<a class="button" href=${href} aria-label=${label} title=${label}
    >${icon('pencil')}</a
  >`;
}
