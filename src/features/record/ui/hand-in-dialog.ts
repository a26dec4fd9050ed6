import { html, type TemplateResult } from 'lit';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import type { HandIn } from '../model/pupil.ts';
import type { Row } from '../model/table.ts';
import { answerList } from './answers.ts';
import type { OpenClass } from './open-class.ts';
import { longDay } from './wording.ts';

/** Puts right a code that was saved to the wrong pupil. */
export function handInDialog(openClass: OpenClass, row: Row, work: HandIn): TemplateResult {
  const { table } = openClass;
  const move = (to: string | null): void => {
    const { assignment, answers } = work;
    openClass.add([
      { type: 'hand-over', pupil: row.pupil.id, assignment, answers: [...answers], to },
    ]);
    openClass.open();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    move(String(new FormData(event.target as HTMLFormElement).get('to')));
  };
  const option = ({ pupil, number }: Row): TemplateResult =>
    html`<option translate="no" value=${pupil.id}>${number}. ${pupil.name}</option>`;
  return html`<h2 id="record-dialog-title" tabindex="-1" autofocus>
      ${verbatim(row.label)} <small>${longDay(work.day)}</small>
    </h2>
    <div>${answerList(t, work)}</div>
    <form class="record-form" @submit=${submit}>
      <label class="field">
        ${t('work-move-to')}
        <select name="to" required>
          <option value="">${t('work-pick-pupil')}</option>
          ${table.filter((other) => other !== row).map(option)}
        </select>
      </label>
      <div class="cluster">
        <button class="button primary">${t('work-move')}</button>
        <button type="button" class="button" @click=${() => openClass.open()}>
          ${t('record-cancel')}
        </button>
        <button type="button" class="button quiet" @click=${() => move(null)}>
          ${t('work-take-out')}
        </button>
      </div>
    </form>`;
}
