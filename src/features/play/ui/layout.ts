import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import { panelTemplate, scoreboardTemplate } from './panel.ts';
import type { Handles } from './tools.ts';

/** The live page hands in its elements, and the still only a picture of the card. */
export const layoutTemplate = (
  state: MatchSnapshot,
  handles: Handles,
  parts: Partial<Record<'card' | 'review' | 'more', unknown>>,
  t: Translate,
): TemplateResult =>
  html`<div class="play">
    <div class="play-table">
      ${scoreboardTemplate(state.context, t)}${parts.card}${parts.review}
    </div>
    <div class="play-panel no-print">${panelTemplate(state, handles, t)}${parts.more}</div>
  </div>`;
