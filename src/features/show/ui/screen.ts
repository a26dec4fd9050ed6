import { html, nothing, type TemplateResult } from 'lit';
import type { Place, Viewer } from '../../../board/model/board-view.ts';
import type { Scene } from '../../../exercises/model/showing.ts';
import type { Phrase, Translate } from '../../../shared/messages/phrase.ts';
import { withUnbrokenSums } from '../../../shared/messages/signs.ts';
import { control } from '../../../shared/ui/controls.ts';

/** What a class is shown, and the teacher's buttons for it. */
export interface ClassParts {
  readonly say: string;
  /** A smaller line, above or below. */
  readonly before?: TemplateResult;
  readonly after?: TemplateResult | string;
  /** Goes first, for a screen reader. */
  readonly heard?: string;
  /** An empty sentence keeps the room for one. */
  readonly scene: Scene;
  readonly you?: Viewer;
  /** What an answer is chosen from. */
  readonly choices?: TemplateResult;
  /** Given while the seeds can be tapped. */
  readonly onTap?: (place: Place) => void;
  /** A second tap on a place undoes the first, so a double tap must count once. */
  readonly toggles?: boolean;
  /** A clicker presses the primary button, and the one named `back`. */
  readonly tools: TemplateResult;
}

export function captionOf(
  { say, before, after, heard }: ClassParts,
  notices: readonly Phrase[],
  t: Translate,
): TemplateResult {
  const aside = (words?: TemplateResult | string): unknown =>
    words === undefined ? nothing : html`<p class="aside">${words}</p>`;
  return html`<div class="show-caption" role="status">
    ${
      notices.length > 0
        ? html`<p class="note slip">${notices.map((notice) => t(notice)).join(' ')}</p>`
        : html`${aside(before)}
            <p><span class="visually-hidden">${heard}</span> ${withUnbrokenSums(say)}</p>
            ${aside(after)}`
    }
  </div>`;
}

export const numeralsButton = (
  numerals: boolean,
  toggle: () => void,
  t: Translate,
): TemplateResult =>
  control(
    { name: 'numerals', label: t(numerals ? 'show-hide-numerals' : 'show-numerals') },
    toggle,
  );

export const backButton = (off: boolean, back: () => void, t: Translate): TemplateResult =>
  control({ name: 'back', label: t('show-back'), icon: 'back', terse: true, off }, back);

export const restartButton = (off: boolean, restart: () => void, t: Translate): TemplateResult =>
  control({ name: 'restart', label: t('show-restart'), icon: 'again', terse: true, off }, restart);

export const stepButton = (off: boolean, step: () => void, t: Translate): TemplateResult =>
  control({ name: 'forward', label: t('show-forward'), icon: 'forward', primary: true, off }, step);

const CORNERS = {
  outwards: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  inwards: 'M9 4v5H4m11-5v5h5m0 6h-5v5m-6 0v-5H4',
};

export function fullScreenButton(
  filling: boolean,
  toggle: () => void,
  t: Translate,
): TemplateResult {
  const label = t(filling ? 'show-leave-full-screen' : 'show-full-screen');
  return html`<button
    type="button"
    class="button"
    data-do="full-screen"
    aria-label=${label}
    title=${label}
    @click=${toggle}
  >
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${filling ? CORNERS.inwards : CORNERS.outwards} />
    </svg>
  </button>`;
}

/** The chooser and the `lasting` buttons stay in place, whatever the routine. */
export const barOf = (
  tools: TemplateResult,
  lasting: TemplateResult,
  chooser?: TemplateResult,
): TemplateResult =>
  html`<div class="show-bar ${chooser ? '' : 'plain'}">
    ${chooser}
    <div class="show-tools" tabindex="-1" data-focus-fallback="without-scrolling">${tools}</div>
    <div class="show-lasting">${lasting}</div>
  </div>`;
