import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/ui/words.ts';
import { chooser } from './choosers.ts';
import { hashFor, type View, VIEWS } from './route.ts';

const NEW_CLASS = '';

/** Line drawings on a square of 20. */
const ICONS: Readonly<Record<(typeof VIEWS)[number], string>> = {
  mark: 'm3 11 5 5 9-11',
  table: 'M3 3h14v14H3zM3 8h14M3 12.5h14M8 3v14',
  next: 'M10 2.5a3 3 0 1 0 .01 0M5 11a3 3 0 1 0 .01 0M15 11a3 3 0 1 0 .01 0',
  work: 'm3 17 1-4L14 3l3 3L7 16zm9-12 3 3',
  pupils: 'M10 3a3 3 0 1 0 .01 0M3.5 17a6.5 5 0 0 1 13 0z',
  files: 'M10 3v9M6 8l4 4 4-4M3 13v4h14v-4',
};

/** The views that have no tab of their own. */
const TAB_OF: Partial<Record<View, View>> = { check: 'next', reports: 'files' };

interface ClassBar {
  readonly classes: readonly (readonly [id: string, name: string])[];
  readonly classId: string;
  readonly view: View;
  /** With no id, the teacher wants a new class. */
  choose(classId?: string): void;
}

export function classBar({ classes, classId, view, choose }: ClassBar): TemplateResult {
  const link = (each: (typeof VIEWS)[number]): TemplateResult =>
    html`<a
      href=${hashFor(each)}
      aria-current=${each === (TAB_OF[view] ?? view) ? 'page' : nothing}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[each]} /></svg>
      ${t(`record-view-${each}`)}
    </a>`;
  return html`<div class="class-bar">
    ${chooser(
      t('record-class'),
      [...classes.map((one) => [...one, 'name'] as const), [NEW_CLASS, t('record-add-class')]],
      view === 'new' ? NEW_CLASS : classId,
      (id) => choose(id || undefined),
    )}
    <nav aria-label=${t('record-views')}>${VIEWS.map(link)}</nav>
  </div>`;
}
