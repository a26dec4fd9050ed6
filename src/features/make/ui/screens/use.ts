// What can be done with a set, once it is made.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { letterOf } from '../../../../rules/index.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { tickBox } from '../../../../shared/ui/fields.ts';
import { linkField, reachNote, sendButton } from '../../../../shared/ui/link.ts';
import { qrCode } from '../../../../shared/ui/qr-code.ts';
import { t } from '../../../../shared/ui/words.ts';
import { setAddress } from '../../../sets/index.ts';
import { boardQuery } from '../../model/address.ts';
import { lineToPaste } from '../../model/line-to-paste.ts';
import type { MakerTask, OwnBoard } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { door, type MakerScreen } from '../parts.ts';

const wholeLink = (address: string): string => new URL(address, location.href).href;

export function useScreen(desk: Desk): MakerScreen {
  const made = setAddress(desk.set);
  return {
    heading: t('make-use'),
    body: html`<div class="columns make-doors">
      ${door('play', `set.html#${made}`)} ${door('show', `show.html#${made}`)}
      ${door('print', `print.html#${made}`)} ${door('record', `record.html#view=work&${made}`)}
      ${door('send', () => desk.go({ is: 'send' }))}
      ${door('embed', () => desk.go({ is: 'embed' }))}
    </div>`,
  };
}

export function sendScreen(desk: Desk, { set = desk.set }: MakerTask<'send'>): MakerScreen {
  const link = wholeLink(`set.html#${setAddress(set)}`);
  return {
    heading: t('make-door-send'),
    body: html`<div class="card make-send">
      ${reachNote(link)} ${guard([link], () => qrCode(link, t('make-qr')))} ${linkField(link)}
      ${sendButton(link)}
    </div>`,
  };
}

function boardChoices(desk: Desk, task: MakerTask<'embed'>, { house }: OwnBoard): TemplateResult {
  const { withoutMove = false, withoutNumerals = false } = task;
  const choose = (change: Partial<MakerTask<'embed'>>) => (): void =>
    desk.amend({ ...task, ...change, isCopied: undefined });
  const move = t('make-with-move', { house: letterOf(house ?? 0) });
  return html`${tickBox(move, !withoutMove, choose({ withoutMove: !withoutMove }))}
  ${tickBox(t('make-hide-numerals'), withoutNumerals, choose({ withoutNumerals: !withoutNumerals }))}`;
}

function embeddedLink(
  desk: Desk,
  { board, withoutMove, withoutNumerals }: MakerTask<'embed'>,
): string {
  if (!board) return wholeLink(`embed.html#${setAddress(desk.set)}`);
  const query = boardQuery(withoutMove ? { position: board.position } : board);
  return wholeLink(`embed.html?${query}${withoutNumerals ? '&numerals=hidden' : ''}`);
}

export function embedScreen(desk: Desk, task: MakerTask<'embed'>): MakerScreen {
  const { board, isCopied } = task;
  const link = embeddedLink(desk, task);
  const title = board ? t('make-frame-board') : desk.set.title || t('make-frame-set');
  const select = (): void => document.querySelector<HTMLTextAreaElement>('.make-line')?.select();
  const copy = (): void => {
    select();
    // The clipboard API is missing on plain http, and this works everywhere.
    desk.amend({ ...task, isCopied: document.execCommand('copy') });
  };
  return {
    heading: t('make-door-embed'),
    body: html`<div class="make-fields">
      ${reachNote(link)} ${board ? html`<div>${boardChoices(desk, task, board)}</div>` : nothing}
      <label class="field">
        ${t('make-line')}
        <textarea
          class="make-line"
          readonly
          rows="6"
          .value=${lineToPaste(link, title)}
          @focus=${select}
        ></textarea>
      </label>
      <p class="muted" role="status">
        ${t(isCopied === undefined ? 'make-line-about' : isCopied ? 'make-copied' : 'make-not-copied')}
      </p>
    </div>`,
    foot: html`<a class="button" href=${link}>${t('make-look')}</a>
      ${control({ name: 'copy', label: t('make-copy-line'), primary: true }, copy)}`,
  };
}
