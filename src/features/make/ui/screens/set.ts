import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { control } from '../../../../shared/ui/controls.ts';
import type { IconName } from '../../../../shared/ui/icons.ts';
import { t } from '../../../../shared/ui/words.ts';
import { MOST, skillsToFetch, writeSet } from '../../../sets/index.ts';
import { isFull, type Listed, moved, without, withQuestion } from '../../model/editing.ts';
import { taskToChange } from '../../model/sources.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { type MakerScreen, slipNote, titleOf, undoNote } from '../parts.ts';
import { answersTo, askedIn, pictureOf } from '../preview.ts';
import { unkeptNote } from './sets.ts';

type Tool = 'up' | 'down' | 'change' | 'remove';

const toolAt = (index: number, name: Tool): string =>
  `.make-list > :nth-child(${index + 1}) [data-do=${name}]`;

function toolsOf(desk: Desk, { removed = [] }: MakerTask<'set'>, listed: Listed): TemplateResult {
  const { index, question } = listed;
  const tool = (name: Tool, icon: IconName, act: () => void, off = false): TemplateResult =>
    control({ name, label: t(`make-${name}`, { number: index + 1 }), icon, terse: true, off }, act);
  const move = (name: Tool, by: 1 | -1) => (): void => {
    desk.focus = toolAt(index + by, name);
    desk.edit(moved(desk.set, listed, by), { is: 'set', removed });
  };
  const remove = (): void => {
    desk.focus = '[data-do=undo]';
    desk.edit(without(desk.set, index), { is: 'set', removed: [listed, ...removed] });
  };
  const change = (): void => desk.go(taskToChange(question), { changing: listed });
  return html`<div class="make-tools">
    <b aria-hidden="true">${index + 1}</b>
    ${tool('up', 'previous', move('up', -1), index === 0)}
    ${tool('down', 'previous', move('down', 1), index === desk.set.questions.length - 1)}
    ${tool('change', 'pencil', change, !desk.pose(question).ok)} ${tool('remove', 'no', remove)}
  </div>`;
}

function row(desk: Desk, task: MakerTask<'set'>, listed: Listed): TemplateResult {
  const posed = desk.pose(listed.question);
  const shown = posed.ok
    ? html`<div class="make-thumb" aria-hidden="true"><div>${pictureOf(posed.value)}</div></div>
        <p>${askedIn(posed.value)} ${answersTo(posed.value)}</p>`
    : slipNote(posed.error);
  return html`<li class="card">${shown} ${toolsOf(desk, task, listed)}</li>`;
}

function undoOf(
  desk: Desk,
  { removed: [last, ...earlier] = [], refusal }: MakerTask<'set'>,
): unknown {
  if (!last) return nothing;
  const undo = (): void => {
    const restored = withQuestion(desk.set, last);
    if (!restored.ok) {
      return desk.amend({ is: 'set', removed: [last, ...earlier], refusal: restored.error });
    }
    desk.focus = toolAt(Math.min(last.index, desk.set.questions.length), 'remove');
    desk.edit(restored.value, { is: 'set', removed: earlier });
  };
  return undoNote(t(refusal ?? phrase('make-removed', { number: last.index + 1 })), undo);
}

export function setScreen(desk: Desk, task: MakerTask<'set'>): MakerScreen {
  const { set } = desk;
  const count = set.questions.length;
  // The rows are made anew at each edit, so that a double tap is not taken for one on the next row.
  const list = (): unknown =>
    keyed(
      writeSet(set),
      html`<ol class="make-list">
        ${set.questions.map((question, index) => row(desk, task, { index, question }))}
      </ol>`,
    );
  const title = { name: 'title', label: t('make-title'), icon: 'pencil' } as const;
  const add = { name: 'add', label: t('make-add'), primary: count === 0, off: isFull(set) };
  const use = { name: 'use', label: t('make-use'), primary: count > 0, off: count === 0 };
  const useSet = (): void => {
    // A set that came by a link is worth keeping once it is used.
    desk.edit(set, task);
    desk.go({ is: 'use' });
  };
  return {
    heading: titleOf(set),
    body: html`<div>
      ${unkeptNote(desk)}
      <div class="make-summary">
        <span role="status">
          ${t(isFull(set) ? 'make-full' : 'make-count-of', { count, most: MOST.questions })}
        </span>
        ${control(title, () => desk.go({ is: 'title', typed: set.title }))}
      </div>
      ${desk.standIn(skillsToFetch(set)) ?? list()}
    </div>`,
    foot: html`${undoOf(desk, task)} ${control(add, () => desk.go({ is: 'add' }))}
    ${control(use, useSet)}`,
  };
}
