import { html, type TemplateResult } from 'lit';
import type { BoardView } from '../../../board/model/board-view.ts';
import { nameOf } from '../../../board/ui/names.ts';
import { ALL_SEEDS, HOUSES, seedsInPlay } from '../../../rules/index.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Control, control } from '../../../shared/ui/controls.ts';
import { segments } from '../../../shared/ui/segments.ts';
import { isAtEnd, type ShowEvent, type ShowSnapshot, TOOLS } from '../model/machine.ts';

type Send = (event: ShowEvent) => void;
type Plain = 'forward' | 'back' | 'restart' | 'numerals' | 'set-up' | 'done';

/** Tags are numerals too, so they go with the rest. Setting up needs the numerals. */
export function viewOf(show: ShowSnapshot): BoardView {
  const { exhibit, cursor } = show.context;
  const numerals = show.context.numerals || show.matches('settingUp');
  const view = exhibit.frames[cursor]?.view ?? { board: exhibit.position, hand: 0, arrows: true };
  return { ...view, letters: true, numerals, tags: numerals ? view.tags : undefined };
}

/** With the numerals hidden nothing is narrated, since that would give the counts away. */
function sayingOf(show: ShowSnapshot, t: Translate): string {
  const { exhibit, cursor, numerals } = show.context;
  const frame = exhibit.frames[cursor];
  if (show.matches('settingUp')) {
    return t('show-setting-up', { seeds: seedsInPlay(exhibit.position), most: ALL_SEEDS });
  }
  if (!frame) return t('show-choose');
  if (cursor === 0) return t(frame.say ?? 'show-predict');
  if (numerals) return t(frame.say ?? frame.title);
  return t(isAtEnd(show.context) ? 'show-ask-after' : 'show-ask-during');
}

export function captionOf(show: ShowSnapshot, t: Translate): TemplateResult {
  const { exhibit, cursor, notices } = show.context;
  const where = exhibit.frames[cursor]?.where;
  const heard = where === undefined ? '' : `${nameOf(where, 'both', t)}.`;
  return html`<div class="show-caption" role="status">
    ${
      notices.length > 0
        ? html`<p class="note slip">${notices.map((notice) => t(notice)).join(' ')}</p>`
        : html`<p><span class="visually-hidden">${heard}</span> ${sayingOf(show, t)}</p>`
    }
  </div>`;
}

function setUpTools(show: ShowSnapshot, send: Send, t: Translate): TemplateResult {
  const fill = (name: 'empty' | 'new-game', seedsPerHouse: number): TemplateResult =>
    control({ name, label: t(`show-${name}`) }, () => send({ type: 'fill', seedsPerHouse }));
  return html`<fieldset class="segmented">
      <legend class="visually-hidden">${t('show-tools')}</legend>
      ${segments({ name: 'tool', options: TOOLS, chosen: show.context.tool, label: (tool) => t(`show-${tool}`), choose: (tool) => send({ type: 'tool', tool }) })}
    </fieldset>
    ${fill('empty', 0)} ${fill('new-game', ALL_SEEDS / HOUSES.length)}`;
}

/** The last button stays in place in both modes, so that it keeps the focus. */
function toolsOf(show: ShowSnapshot, send: Send, t: Translate): TemplateResult {
  const { exhibit, numerals } = show.context;
  const tool = (type: Plain, more?: Partial<Control>): TemplateResult =>
    control({ name: type, label: t(`show-${type}`), ...more }, () => send({ type }));
  const unmoved = exhibit.house === undefined;
  const stepTools = (): TemplateResult =>
    html`${tool('back', { icon: 'back', terse: true, off: unmoved })}
    ${tool('forward', { icon: 'forward', primary: true, off: isAtEnd(show.context) })}
    ${tool('restart', { icon: 'again', terse: true, off: unmoved })}
    ${tool('numerals', { label: t(numerals ? 'show-hide-numerals' : 'show-numerals') })}`;
  const settingUp = show.matches('settingUp');
  return html`${settingUp ? setUpTools(show, send, t) : stepTools()}
  ${settingUp ? tool('done', { primary: true }) : tool('set-up')}`;
}

/** The full-screen button is the page's own, and is handed in. */
export const toolbarOf = (
  show: ShowSnapshot,
  send: Send,
  fullScreen: TemplateResult,
  t: Translate,
): TemplateResult =>
  html`<div class="cluster show-tools">${toolsOf(show, send, t)} ${fullScreen}</div>`;
