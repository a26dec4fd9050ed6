import { html, nothing, type TemplateResult } from 'lit';
import type { MessageId } from '../../../shared/messages/phrase.ts';
import { shortened } from '../../../shared/text.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Change, ClassFact } from '../model/facts.ts';
import { type ClassLog, nextRedo, nextUndo, type Reversal } from '../model/log.ts';
import type { OpenClass } from './open-class.ts';
import type { View } from './route.ts';
import { shortDay } from './wording.ts';

/** The longest name that leaves room for what was done. */
const NAME_LENGTH = 32;

/** Marks, units and absences, which may be given to many pupils at once. */
function ofMany(facts: readonly ClassFact[], count: number): string {
  const has = (type: ClassFact['type']): boolean => facts.some((fact) => fact.type === type);
  if (has('pupil') || has('presence')) return t('change-list', { count });
  if (has('mark') || has('note')) return t('change-marks', { count });
  return t(has('placing') ? 'change-placings' : 'change-absences', { count });
}

function ofOne(fact: ClassFact, nameOf: (pupil: string) => string): string {
  const name = 'name' in fact ? fact.name : 'pupil' in fact ? nameOf(fact.pupil) : '';
  const given = (mark: string): string => t('change-mark', { name, mark });
  switch (fact.type) {
    case 'undo':
      return '';
    case 'hand-over':
      return fact.to
        ? t('change-hand-over', { name, to: nameOf(fact.to) })
        : t('change-hand-in-removed', { name });
    case 'mark':
      return given(t(fact.mark ? `mark-${fact.mark}` : 'cell-cleared'));
    case 'absence':
      return given(t(fact.absent ? 'record-absent' : 'change-not-absent'));
    case 'placing':
      return given(t(fact.standing ? `unit-${fact.standing}` : 'change-no-result'));
    case 'grouping':
      return t('change-grouping', { count: fact.starts.length });
    case 'term':
      return t('change-term', { count: fact.gone });
    default:
      return 'present' in fact && !fact.present
        ? t(`change-${fact.type}-removed`, { name })
        : t(`change-${fact.type}`, { name });
  }
}

function whatWasDone({ table, schoolClass }: OpenClass, { facts }: Change): string {
  const nameOf = (id: string): string =>
    table.find(({ pupil }) => pupil.id === id)?.label ??
    schoolClass.removed.find((pupil) => pupil.id === id)?.name ??
    '';
  const [fact] = facts;
  if (!fact) return '';
  const count = new Set(facts.flatMap((fact) => ('pupil' in fact ? [fact.pupil] : []))).size;
  return count > 1 && fact.type !== 'link'
    ? ofMany(facts, count)
    : ofOne(fact, (id) => shortened(nameOf(id), NAME_LENGTH));
}

/** What was done on another day, or came in a backup, would be taken for today's without its date. */
const describe = (openClass: OpenClass, change: Change): string =>
  whatWasDone(openClass, change) +
  (change.day === openClass.today() ? '' : ` (${shortDay(change.day)})`);

const isOfCheck = ({ facts }: Change): boolean =>
  facts.some(({ type }) => type === 'check' || type === 'absence');

/**
 * Says what was last done, and stays in reach at the foot of the screen. In a check it keeps to
 * the check's own changes, so that a stray tap can't take back the class list.
 */
export function undoBar(openClass: OpenClass, log: ClassLog, view: View): TemplateResult {
  const [undo, redo] = [nextUndo(log), nextRedo(log)].map((reversal) =>
    reversal && (view !== 'check' || isOfCheck(reversal.change)) ? reversal : undefined,
  );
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
  return html`<div class="undo-bar" ?hidden=${view === 'check' && !said}>
    <p role="status">${said ?? nothing}</p>
    ${button('record-undo', 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8', undo)}
    ${button('record-redo', 'm13 3 4 4-4 4m4-4H8a5 5 0 0 0 0 10h4', redo)}
  </div>`;
}
