import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { COURSE } from '../../../exercises/model/units.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { keyPages, type Paper, sheetPages, type Worksheet } from '../../print/index.ts';
import { recordSheet } from '../../record/index.ts';
import { type PackChoice, type PackLesson, usesChalk } from '../model/pack-choice.ts';
import { PERIOD, timetable } from '../model/timetable.ts';
import { copyOfPlan, countMaterials } from './later-plans.ts';
import { chalkPage } from './pack-chalk.ts';
import { packCover } from './pack-cover.ts';
import { worksheetsFor } from './pack-worksheets.ts';

export function planFor(lesson: PackLesson, pupils: number, t: Translate, minutes = PERIOD): Node {
  const plan = copyOfPlan(lesson);
  countMaterials(plan, pupils, t);
  for (const [part, share] of timetable(minutes)) {
    plan
      .querySelector(`[data-part="${part}"] .plan-minutes`)
      ?.replaceChildren(t('plan-minutes', { minutes: share }));
  }
  return plan;
}

/** The pages stand after their `details` and not in it, so that they print while folded away. */
export const folded = (summary: string, pages: unknown): TemplateResult =>
  html`<details class="no-print"><summary>${summary}</summary></details>
    <div class="pack-pages">${pages}</div>`;

function lessonPages(lesson: PackLesson, choice: PackChoice, t: Translate): TemplateResult {
  const { pupils, minutes, levels } = choice;
  const { title } = lesson;
  const plan = guard([pupils, minutes], () => planFor(lesson, pupils, t, minutes));
  if (usesChalk(choice)) {
    return folded(t('pack-lesson-chalk', { title }), html`${plan}${chalkPage(lesson, levels, t)}`);
  }
  const sheets = worksheetsFor(lesson, choice, t).map((made) =>
    guard([made], () => sheetPages(made.sheets, t)),
  );
  return folded(
    t('pack-lesson-pages', { title, levels: levels.length }),
    html`${plan}
      <div class="pack-sheets">${sheets}</div>`,
  );
}

/** The keys go together, so that the teacher can keep them back and they cost little paper. */
export function answerKeys(worksheets: Worksheet[], paper: Paper, t: Translate): TemplateResult {
  const keys = worksheets.map(({ key }) => key);
  const pages = guard(keys, () => sheetPages(keyPages(keys, paper, t), t));
  return folded(t('pack-keys'), html`<div class="pack-sheets pack-keys">${pages}</div>`);
}

export function packTemplate(
  choice: PackChoice,
  lessons: PackLesson[],
  t: Translate,
): TemplateResult {
  const skills = COURSE.filter((skill) => lessons.some((lesson) => lesson.skill === skill));
  const record = recordSheet(t, { rows: choice.pupils, skills });
  const worksheets = usesChalk(choice)
    ? []
    : lessons.flatMap((lesson) => worksheetsFor(lesson, choice, t));
  return html`<div class="pack" data-paper=${choice.paper}>
    ${packCover(choice, lessons, t)}
    ${repeat(
      lessons,
      ({ id }) => id,
      (lesson) => lessonPages(lesson, choice, t),
    )}
    ${worksheets.length > 0 ? answerKeys(worksheets, choice.paper, t) : ''}
    ${folded(t('pack-record-sheet'), html`<div class="pack-page">${record}</div>`)}
  </div>`;
}
