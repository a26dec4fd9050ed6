import { html, nothing, type TemplateResult } from 'lit';
import type { Level, Skill } from '../../../exercises/model/skills.ts';
import { valueOf } from '../../../shared/ui/fields.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import { countOf } from '../model/evidence.ts';
import { type Mark, MARKS } from '../model/facts.ts';
import { marking } from '../model/marking.ts';
import { cellAt, type MarkGiven, type Row } from '../model/table.ts';
import { roomFor } from '../model/text.ts';
import { limited } from './fields.ts';
import { draftNote, saveNote } from './note-drafts.ts';
import type { OpenClass } from './open-class.ts';
import { markShape } from './record-sheet.ts';
import { dayAndLevel, longDay } from './wording.ts';

const sourceOf = (given: MarkGiven): string =>
  given.source === 'teacher'
    ? t('cell-source-teacher')
    : t(`cell-source-${given.source}`, {
        alone: countOf(given.answers, 'alone'),
        all: given.answers.length,
      });

const historyLine = (given: MarkGiven): TemplateResult =>
  html`<li>
    ${given.mark ? html`${markShape(given.mark)} ${t(`mark-${given.mark}`)}` : t('cell-cleared')}
    <small>${dayAndLevel(given, longDay)} · ${sourceOf(given)}</small>
  </li>`;

/** One pupil's one skill: its mark, note and history. A mark given here is at `level`. */
export function cellDialog(
  openClass: OpenClass,
  row: Row,
  skill: Skill,
  level?: Level,
): TemplateResult {
  const { shown, against, note, history } = cellAt(row, skill);
  const give = (mark: Mark | null) => (): void =>
    openClass.add(marking(row, skill, mark, openClass.today(), level));
  const choice = (mark: Mark): TemplateResult =>
    html`<button
      class="give"
      data-mark=${mark}
      aria-pressed=${shown?.mark === mark}
      @click=${give(mark)}
    >
      ${markShape(mark)} ${t(`mark-${mark}`)}
    </button>`;
  return html`<h2 id="record-dialog-title">
      ${verbatim(row.label)} <small>${t(`skill-${skill}`)}</small>
    </h2>
    <div class="cell-marks">${MARKS.map(choice)}</div>
    ${
      against
        ? html`<p class="note slip">${t('cell-against', { mark: t(`mark-${against.mark}`) })}</p>`
        : nothing
    }
    ${limited(
      html`<label class="field">
        ${t('cell-note')}
        <textarea
          maxlength=${roomFor('note', note)}
          rows="2"
          .value=${note}
          @input=${(event: Event) => draftNote(row, skill, valueOf(event))}
          @change=${(event: Event) => saveNote(openClass, row, skill, valueOf(event))}
        ></textarea>
      </label>`,
    )}
    <div class="cluster">
      <button class="button primary" @click=${() => openClass.open()}>${t('record-done')}</button>
      <button
        class="button quiet"
        aria-disabled=${shown?.source !== 'teacher'}
        @click=${give(null)}
      >
        ${t('cell-clear')}
      </button>
    </div>
    ${
      history.length === 0
        ? nothing
        : html`<h3>${t('cell-history')}</h3>
            <ol class="cell-history">
              ${history.map((given) => historyLine(given))}
            </ol>`
    }`;
}
