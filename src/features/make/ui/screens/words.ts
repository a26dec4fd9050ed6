// What a teacher writes: a question's own words, and a set's title.
import { html, nothing } from 'lit';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { cleanName } from '../../../../shared/text.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { option } from '../../../../shared/ui/fields.ts';
import { t } from '../../../../shared/ui/words.ts';
import type { KeptSet } from '../../../record/index.ts';
import { lengthOf, MOST, type SetQuestion, skillsToFetch } from '../../../sets/index.ts';
import {
  foundIn,
  isFull,
  roomForWords,
  setOfOne,
  without,
  withQuestion,
} from '../../model/editing.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { limitedField, type MakerScreen, selectField, slipNote } from '../parts.ts';
import { preview } from '../preview.ts';

export function goToWords(desk: Desk, question: SetQuestion): void {
  desk.go({ is: 'words', question, typed: desk.visit.changing?.question.words ?? '' });
}

const nameOf = ({ set }: KeptSet): string =>
  `${set.title || t('make-untitled')} · ${t('make-count', { count: set.questions.length })}`;

/** The last look at a question, before it goes in the set. */
export function wordsScreen(desk: Desk, task: MakerTask<'words'>): MakerScreen {
  // A board from another page comes with no set. It most likely belongs in the last one edited.
  const targets = desk.visit.inHand ? [] : desk.kept.all.filter(({ set }) => !isFull(set));
  const into = targets.find(({ id }) => id === (task.into ?? targets[0]?.id));
  const set = into?.set ?? desk.set;
  const changed = foundIn(set, desk.visit.changing);
  const others = without(set, changed?.index);
  const index = changed?.index ?? set.questions.length;
  const question = { ...task.question, words: cleanName(task.typed) };
  const edited = withQuestion(others, { index, question });
  const save = (): void => {
    if (!edited.ok) return;
    desk.edit(edited.value, { is: 'set' }, into?.id);
    desk.focus = `.make-list > :nth-child(${index + 1}) [data-do=change]`;
  };
  const options = [
    ...targets.map((kept) => option(kept.id, nameOf(kept), into?.id ?? '')),
    option('', t('make-new-set'), into?.id ?? ''),
  ];
  const label = t(changed ? 'make-save' : 'make-add-it');
  return {
    heading: t('make-question', { number: index + 1 }),
    body: html`<div class="make-fields">
        ${targets.length > 0 ? selectField(t('make-into'), options, (id) => desk.amend({ ...task, into: id })) : nothing}
        ${limitedField({
          label: t('make-words'),
          typed: task.typed,
          room: roomForWords(others),
          about: t('make-words-limit', { most: MOST.words, all: MOST.allWords }),
          type: (typed) => desk.amend({ ...task, typed }),
          enter: save,
        })}
        ${slipNote(edited.ok ? undefined : edited.error)}
      </div>
      ${desk.standIn(skillsToFetch(setOfOne(question))) ?? preview(desk.pose(question))}`,
    foot: control({ name: 'save', label, icon: 'yes', primary: true, off: !edited.ok }, save),
  };
}

export function titleScreen(desk: Desk, { typed }: MakerTask<'title'>): MakerScreen {
  const title = cleanName(typed);
  const over = lengthOf(title) - MOST.title;
  const save = (): void => void (over > 0 || desk.edit({ ...desk.set, title }, { is: 'set' }));
  return {
    heading: t('make-title'),
    body: html`<div class="make-fields">
      ${limitedField({
        label: t('make-title-field'),
        typed,
        room: MOST.title,
        about: t('make-title-limit', { most: MOST.title }),
        type: (text) => desk.amend({ is: 'title', typed: text }),
        enter: save,
      })}
      ${slipNote(over > 0 ? phrase('make-too-long', { over }) : undefined)}
    </div>`,
    foot: control(
      { name: 'save', label: t('make-save'), icon: 'yes', primary: true, off: over > 0 },
      save,
    ),
  };
}
