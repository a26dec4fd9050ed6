import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { control } from '../../../../shared/ui/controls.ts';
import { newId } from '../../../../shared/ui/new-id.ts';
import { language, t } from '../../../../shared/ui/words.ts';
import type { KeptSet } from '../../../record/index.ts';
import { EMPTY_SET } from '../../../sets/index.ts';
import { SOURCES, taskToAdd } from '../../model/sources.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { door, type MakerScreen, slipNote, titleOf, undoNote } from '../parts.ts';

const DAY = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'short' });

function sourceDoors(desk: Desk): TemplateResult {
  const doors = SOURCES.map((source) =>
    door(source, () => {
      const inHand = desk.visit.inHand ?? { id: newId(), set: EMPTY_SET };
      desk.go(taskToAdd(source, inHand.set, Math.random), { inHand });
    }),
  );
  return html`<div class="columns make-doors">${doors}</div>`;
}

export const addScreen = (desk: Desk): MakerScreen => ({
  heading: t('make-add'),
  body: sourceDoors(desk),
});

export const unkeptNote = ({ kept: { fault } }: Desk): unknown =>
  slipNote(fault && { id: 'make-unkept', values: { fault } });

function keptList(desk: Desk, { removed = [] }: MakerTask<'sets'>): unknown {
  const [last, ...earlier] = removed;
  const remove = (kept: KeptSet): void => {
    desk.focus = '[data-do=undo]';
    desk.amend({ is: 'sets', removed: [kept, ...removed] });
    void desk.kept.remove(kept.id);
  };
  const undo = ({ id, set }: KeptSet): void => {
    desk.focus = '.make-kept button';
    desk.amend({ is: 'sets', removed: earlier });
    // It may have been edited since, in another tab.
    if (!desk.kept.all.some((kept) => kept.id === id)) void desk.kept.keep(id, set);
  };
  const row = (kept: KeptSet): TemplateResult => {
    const { id, set, at } = kept;
    const label = t('make-remove-set', { title: set.title || t('make-untitled') });
    return html`<li>
      <button
        type="button"
        class="card make-door"
        @click=${() => desk.go({ is: 'set' }, { inHand: { id, set } })}
      >
        <span>
          <b>${titleOf(set)}</b>
          ${t('make-count', { count: set.questions.length })} · ${DAY.format(at)}
        </span>
      </button>
      ${control({ name: 'remove', label, icon: 'no', terse: true }, () => remove(kept))}
    </li>`;
  };
  if (desk.kept.all.length === 0 && !last) return nothing;
  return html`<h2 tabindex="-1">${t('make-sets')}</h2>
    <ul class="columns make-kept">
      ${repeat(desk.kept.all, ({ id }) => id, row)}
    </ul>
    ${last && undoNote(t('make-set-removed', { title: last.set.title || t('make-untitled') }), () => undo(last))}`;
}

/** The page itself: a set that the device keeps, or a new one. */
export const setsPage = (desk: Desk, task: MakerTask<'sets'>): TemplateResult =>
  html`${slipNote(task.fault)} ${unkeptNote(desk)} ${keptList(desk, task)}
    <h2 tabindex="-1">${t('make-start')}</h2>
    ${sourceDoors(desk)}`;
