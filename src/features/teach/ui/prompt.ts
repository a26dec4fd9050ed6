// The one thing for a teacher to do next, on the teachers' page and wherever there is no lesson.
import { html, type TemplateResult } from 'lit';
import { language, t } from '../../../shared/ui/words.ts';
import { type CurrentClass, hashOf, lastCheckHash, type SchoolClass } from '../../record/index.ts';
import type { Period } from '../../term/index.ts';
import type { Course } from '../model/lesson.ts';
import type { ClassDay, DayOfTerm, HeldPeriod, Lack } from '../model/today.ts';
import { summaryOf, whenIs } from './wording.ts';

type Link = readonly [label: string, href: string];

export interface Prompt {
  readonly eyebrow: string;
  readonly title: string;
  readonly words: unknown;
  readonly way: Link;
  readonly other?: Link;
  readonly foot?: unknown;
}

function wayTo(what: Lack, schoolClass?: SchoolClass): string {
  if (!schoolClass) return 'record.html';
  if (what === 'term') return 'term.html';
  return `record.html${what === 'pupils' ? '#view=pupils' : lastCheckHash(schoolClass)}`;
}

const lacking = (what: Lack, schoolClass?: SchoolClass): Prompt => ({
  eyebrow: schoolClass?.name ?? t('teach-first-step'),
  title: t(`teach-lack-${what}`),
  words: t(`teach-lack-${what}-why`),
  way: [t(`teach-lack-${what}-go`), wayTo(what, schoolClass)],
  other: [t('teach-any-plan'), 'teachers.html#plans'],
});

export const noSuchLesson = (): Prompt => ({
  eyebrow: '',
  title: t('teach-unknown'),
  words: t('teach-unknown-why'),
  way: [t('teach-all-plans'), 'teachers.html#plans'],
});

function summary(period: HeldPeriod, course: Course): TemplateResult {
  const [who, what] = summaryOf(period, course);
  return html`${who}<br /><b>${what}</b>`;
}

function inTerm({ done, due }: DayOfTerm, course: Course, name: string, classId?: string): Prompt {
  const linkTo = ({ number }: Period): string =>
    `teach.html${hashOf({ class: classId, period: number })}`;
  const again: Link | undefined =
    done && done.is !== 'missed' ? [t('teach-again'), linkTo(done)] : undefined;
  const other = again ?? [t('teach-see-term'), 'term.html'];
  if (!due) {
    return {
      eyebrow: name,
      title: t('teach-over'),
      words: t('teach-over-why'),
      way: [t('teach-over-go'), 'record.html#view=reports'],
      other: again ?? [t('teach-next-term'), 'term.html?view=keep'],
    };
  }
  if (done) {
    return {
      eyebrow: whenIs(done, name),
      title: t(again ? 'teach-done' : 'teach-missed-noted'),
      words: html`${t('teach-next-is')} ${summary(due, course)}`,
      way: [t('teach-open-next'), linkTo(due)],
      other,
    };
  }
  return {
    eyebrow: whenIs(due, name),
    title: t('teach-today'),
    words: summary(due, course),
    way: [t('teach-today-go'), 'teach.html'],
    other,
  };
}

export function promptFor(today: ClassDay, current: CurrentClass, course: Course): Prompt {
  const { schoolClass, classId, isBackupOverdue } = current;
  const prompt =
    today.is === 'lacking'
      ? lacking(today.what, schoolClass)
      : inTerm(today, course, schoolClass?.name ?? '', classId);
  const reminder = html`<a class="note slip" href="record.html#view=files"
    >${t('teach-backup')}</a
  >`;
  return {
    ...prompt,
    foot: [current.classChooser(t('teach-class'), language), isBackupOverdue ? reminder : ''],
  };
}

export const promptTemplate = ({
  eyebrow,
  title,
  words,
  way,
  other,
  foot,
}: Prompt): TemplateResult =>
  html`<div class="prompt">
    <p class="eyebrow">${eyebrow}</p>
    <h2>${title}</h2>
    <p>${words}</p>
    <a class="button primary" data-do="next-step" href=${way[1]}>${way[0]}</a>
    ${other && html`<a class="button quiet" data-do="other-step" href=${other[1]}>${other[0]}</a>`}
    ${foot}
  </div>`;
