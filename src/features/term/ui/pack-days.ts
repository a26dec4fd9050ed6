import { html, nothing, type TemplateResult } from 'lit';
import type { Form } from '../../../exercises/model/standing.ts';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import { t } from '../../../shared/ui/words.ts';
import { questionsOf, writtenSum } from '../../check/index.ts';
import {
  chalkboardPractice,
  classworkTemplate,
  type DayWork,
  exitRuleTemplate,
  exitTicket,
  tableGameFor,
  warmUp,
} from '../../classwork/index.ts';
import type { GroupWork, Period } from '../model/period.ts';
import { taughtIn, workOfKind } from '../model/week-work.ts';
import { lessonOf } from './lessons.ts';
import { weekInvestigations } from './week-investigations.ts';
import { groupNumber, skillAtLevel, wholeClassTitle } from './wording.ts';

const block = (title: unknown, body: unknown): TemplateResult =>
  html`<div class="pack-block">
    <h4>${title}</h4>
    ${body}
  </div>`;

const ticket = (work: DayWork, title: string): TemplateResult =>
  block(title, classworkTemplate(exitTicket(work, kindsOnPage), t, 'paper'));

function groupTask(work: GroupWork, seed: number, hasSheet: boolean): TemplateResult {
  if (hasSheet) return html`<p>${t('term-pack-sheet')}</p>`;
  if (work.does === 'teach')
    return html`<p>${t('term-pack-plan', { lesson: lessonOf(work.skill).title })}</p>`;
  if (work.does !== 'game')
    return classworkTemplate(chalkboardPractice({ ...work, seed }, kindsOnPage), t, 'paper');
  const { name, stage } = tableGameFor(work.skill, work.level);
  return html`<p><b>${t(name)}</b> · ${t(stage)}</p>`;
}

function groupBlocks(
  period: Extract<Period, { is: 'groups' }>,
  sheets: readonly GroupWork[],
): unknown[] {
  const { work, marked, seed } = period;
  const title = (own: GroupWork, index: number): string =>
    [groupNumber(index), t(`term-does-${own.does}`), skillAtLevel(own)]
      .concat(own === marked ? t('term-with-you') : [])
      .join(' · ');
  return [
    // A plan has a warm-up of its own.
    taughtIn(period)
      ? nothing
      : block(t('plan-part-warm-up'), classworkTemplate(warmUp({ seed }), t, 'paper')),
    work.map((own, index) => block(title(own, index), groupTask(own, seed, sheets.includes(own)))),
    ticket({ ...marked, seed }, `${t('term-pack-ticket')} · ${groupNumber(work.indexOf(marked))}`),
  ];
}

const checkBlock = (form: Form): TemplateResult =>
  html`<div class="pack-block">
    <p>${t('term-pack-check')}</p>
    <ul class="pack-check" translate="no">
      ${questionsOf(form).map(
        (question) =>
          html`<li>${question.letter}) ${writtenSum(question, t)} = <b>${question.answer}</b></li>`,
      )}
    </ul>
  </div>`;

function blocksOf(period: Period, sheets: readonly GroupWork[]): unknown {
  if (period.is === 'groups') return groupBlocks(period, sheets);
  if (period.is === 'check') return checkBlock(period.form);
  if (period.is === 'missed') return nothing;
  const { skill, seed } = period;
  return ticket({ does: 'teach', skill, level: 1, seed }, t('term-pack-ticket'));
}

function day(period: Period, sheets: readonly GroupWork[]): TemplateResult {
  const what = period.is === 'groups' ? '' : ` · ${wholeClassTitle(period)}`;
  return html`<section class="pack-day">
    <h3>${t('term-day', { day: period.day })}${what}</h3>
    ${blocksOf(period, sheets)}
  </section>`;
}

/** Once for the week, however many tables play a game. */
function gameRules(periods: readonly Period[]): unknown {
  const games = workOfKind(periods, 'game').map(({ skill, level }) => tableGameFor(skill, level));
  if (games.length === 0) return nothing;
  return html`<section class="pack-day">
    <h3>${t('term-pack-rules')}</h3>
    ${[...new Map(games.map((game) => [game.id, game])).values()].map(({ name, rules }) =>
      block(t(name), html`<p>${rules.map((rule) => t(rule)).join(' ')}</p>`),
    )}
  </section>`;
}

/** What to write and say on each day, with the answers. `sheets` is the work that has a worksheet. */
export const packDays = (
  periods: readonly Period[],
  sheets: readonly GroupWork[],
): TemplateResult =>
  html`<div class="pack-days">
    ${block(t('term-pack-marking'), [exitRuleTemplate(t), periods.some(taughtIn) ? html`<p>${t('term-pack-instead')}</p>` : nothing])}
    ${periods.filter(({ is }) => is !== 'missed').map((period) => day(period, sheets))}
    ${gameRules(periods)} ${weekInvestigations(periods)}
  </div>`;
