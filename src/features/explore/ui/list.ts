import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { INVESTIGATIONS } from '../model/catalogue.ts';
import type { Investigation } from '../model/investigation.ts';
import { type Findings, wasFinished } from '../model/progress.ts';

/** A child meets no more choices at once. */
const AT_ONCE = 4;
const PAGES = Math.ceil(INVESTIGATIONS.length / AT_ONCE);

/** Counts from 1, as the address does. */
export const pageOf = (investigation: Investigation): number =>
  Math.floor(INVESTIGATIONS.indexOf(investigation) / AT_ONCE) + 1;

export const addressOfPage = (page: number): string => `#page=${page}`;

export function pageAt(hash: string): number | undefined {
  const page = Number(/^#page=(\d)$/.exec(hash)?.[1]);
  return page >= 1 && page <= PAGES ? page : undefined;
}

export interface ListView {
  readonly page: number;
  readonly findings: ReadonlyMap<string, Findings | undefined>;
  /** The one to do next. */
  readonly next?: Investigation;
  /** The address names no investigation. */
  readonly isLost?: boolean;
}

export const pictureOf = (id: string): TemplateResult =>
  html`<svg class="explore-picture" viewBox="0 0 160 120" aria-hidden="true">
    <use href="#explore-${id}" />
  </svg>`;

function doorTemplate(investigation: Investigation, view: ListView, t: Translate): TemplateResult {
  const { id, title } = investigation;
  const findings = view.findings.get(id);
  const count = Object.values(findings?.finds ?? {}).flat().length;
  const standing = wasFinished(findings)
    ? html`${icon('yes')}${t('explore-finished')}`
    : t('explore-finds', { count });
  return html`<li>
    <a
      class="card explore-door"
      href="#${id}"
      ?data-finished=${wasFinished(findings)}
      ?data-next=${investigation === view.next}
    >
      ${pictureOf(id)} <b>${t(title)}</b> <small>${standing}</small>
    </a>
  </li>`;
}

export function listTemplate(view: ListView, t: Translate): TemplateResult {
  const shown = INVESTIGATIONS.filter((one) => pageOf(one) === view.page);
  const isLast = view.page === PAGES;
  const turn = html`<a
    class="button explore-turn"
    href=${addressOfPage(isLast ? 1 : view.page + 1)}
  >
    ${isLast ? [icon('previous'), t('explore-first')] : [t('explore-more'), icon('next')]}
  </a>`;
  return html`${view.isLost ? html`<p class="note slip" role="alert">${t('explore-unknown')}</p>` : nothing}
    <ul class="explore-doors">
      ${shown.map((one) => doorTemplate(one, view, t))}
    </ul>
    ${PAGES > 1 ? turn : nothing}`;
}
