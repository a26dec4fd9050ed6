import { html, nothing, type TemplateResult } from 'lit';
import type { MessageId } from '../../../shared/messages/phrase.ts';
import type { Change } from '../model/facts.ts';
import { type ClassLog, nextRedo, nextUndo, type Reversal } from '../model/log.ts';
import type { OpenClass } from './open-class.ts';

function describe({ t, table, schoolClass }: OpenClass, { facts }: Change): string {
  const [fact] = facts;
  if (!fact || fact.type === 'undo') return '';
  const nameOf = (id: string): string =>
    table.find(({ pupil }) => pupil.id === id)?.label ??
    schoolClass.removed.find((pupil) => pupil.id === id)?.name ??
    '';
  const name = 'name' in fact ? fact.name : 'pupil' in fact ? nameOf(fact.pupil) : '';
  const count = new Set(facts.flatMap((fact) => ('pupil' in fact ? [fact.pupil] : []))).size;

  if (count > 1 && fact.type !== 'link') {
    const added = facts.some(({ type }) => type === 'pupil' || type === 'presence');
    return t(added ? 'change-list' : 'change-marks', { count });
  }
  if (fact.type === 'hand-over') {
    return fact.to
      ? t('change-hand-over', { name, to: nameOf(fact.to) })
      : t('change-hand-in-removed', { name });
  }
  if (fact.type === 'mark') {
    return t('change-mark', { name, mark: t(fact.mark ? `mark-${fact.mark}` : 'cell-cleared') });
  }
  if ('present' in fact && !fact.present) return t(`change-${fact.type}-removed`, { name });
  return t(`change-${fact.type}`, { name });
}

/** Says what was last done, and stays in reach at the foot of the screen. */
export function undoBar(openClass: OpenClass, log: ClassLog): TemplateResult {
  const { t } = openClass;
  const [undo, redo] = [nextUndo(log), nextRedo(log)];
  const button = (id: MessageId, path: string, reversal?: Reversal): TemplateResult =>
    html`<button
      class="button ${id}"
      aria-disabled=${!reversal}
      @click=${() => reversal && openClass.add([reversal.fact])}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>
      <span>${t(id)}</span>
    </button>`;
  const said = redo
    ? t('change-undone', { what: describe(openClass, redo.change) })
    : undo && describe(openClass, undo.change);
  return html`<div class="undo-bar">
    <p role="status">${said ?? nothing}</p>
    ${button('record-undo', 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8', undo)}
    ${button('record-redo', 'm13 3 4 4-4 4m4-4H8a5 5 0 0 0 0 10h4', redo)}
  </div>`;
}
