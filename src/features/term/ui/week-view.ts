import { html, nothing, type TemplateResult } from 'lit';
import type { Level, Skill } from '../../../exercises/model/skills.ts';
import { range } from '../../../shared/lists.ts';
import { control } from '../../../shared/ui/controls.ts';
import { valueOf } from '../../../shared/ui/fields.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { t } from '../../../shared/ui/words.ts';
import { isOpen, missing, takingBack, type TermSoFar } from '../model/class-term.ts';
import { missedCost } from '../model/lessons-lost.ts';
import type { GroupWork, Period } from '../model/period.ts';
import { lessonOf } from './lessons.ts';
import { weekInvestigations } from './week-investigations.ts';
import { groupNumber, groupTitle, skillAtLevel, unitFor, wholeClassTitle } from './wording.ts';

export interface WeekView extends TermSoFar {
  readonly week: number;
  /** Those of this week. */
  readonly periods: readonly Period[];
  /** The number of the period that the class is to have next. */
  readonly due?: number;
  /** Whether a period has gone by today already. */
  readonly isDayDone: boolean;
  show(week: number): void;
  change(next: TermSoFar): void;
}

const planLink = (skill: Skill, level: Level, words: string): TemplateResult =>
  html`<a href=${`teach.html?lesson=${lessonOf(skill).id}&level=${level}`}>${words}</a>`;

function weekPicker({ term, week, show }: WeekView): TemplateResult {
  const step = (name: 'earlier' | 'later', to: number): TemplateResult =>
    control(
      {
        name,
        label: t(`term-${name}`),
        icon: 'previous',
        terse: true,
        off: to < 1 || to > term.weeks,
      },
      () => show(to),
    );
  return html`<div class="term-picker">
    ${step('earlier', week - 1)}
    <select
      aria-label=${t('term-week-shown')}
      @change=${(event: Event) => show(Number(valueOf(event)))}
    >
      ${range(1, term.weeks).map(
        (number) =>
          html`<option value=${number} .selected=${number === week}>
            ${t('term-week-of', { number, weeks: term.weeks })}
          </option>`,
      )}
    </select>
    ${step('later', week + 1)}
  </div>`;
}

function groupRow(work: GroupWork, index: number, hasTeacher: boolean): TemplateResult {
  const what = skillAtLevel(work);
  return html`<li data-unit=${unitFor(work.group)} data-does=${work.does}>
    <span class="term-badge" role="img" aria-label=${groupNumber(index)}>${index + 1}</span>
    <span>
      <b>${t(`term-does-${work.does}`)}</b>
      ${hasTeacher ? html`<span class="term-teacher">${t('term-with-you')}</span>` : nothing}
      <span class="term-skill"
        >${work.does === 'teach' ? planLink(work.skill, work.level, what) : what}</span
      >
    </span>
  </li>`;
}

function programme(period: Period): TemplateResult {
  if (period.is === 'groups')
    return html`<ul class="term-work">
      ${period.work.map((work, index) => groupRow(work, index, work === period.marked))}
    </ul>`;
  const title = wholeClassTitle(period);
  return html`<p class="term-whole">
    ${period.is === 'together' ? planLink(period.skill, 1, title) : title}
  </p>`;
}

function missButton({ is, number, day }: Period, view: WeekView): unknown {
  if (!isOpen(view, number)) return nothing;
  const name = is === 'missed' ? 'take-back' : 'miss';
  const label = t(`term-${name}`);
  return control({ name, label, spoken: `${t('term-day', { day })}, ${label}` }, () =>
    view.change((is === 'missed' ? takingBack : missing)(view, number)),
  );
}

function periodCard(period: Period, view: WeekView): TemplateResult {
  const { is, number, day } = period;
  const isDue = number === view.due;
  const isDone = number <= view.gone && is !== 'missed';
  return html`<li class="card term-period" data-is=${is} aria-current=${isDue ? 'step' : nothing}>
    <div class="term-period-head">
      <h2>${t('term-day', { day })}</h2>
      ${isDue ? html`<b class="term-today">${t(view.isDayDone ? 'term-next' : 'term-today')}</b>` : nothing}
      ${isDone ? html`<span class="term-done">${icon('yes')} ${t('term-done')}</span>` : nothing}
      ${missButton(period, view)}
    </div>
    ${programme(period)}
    ${is === 'missed' && isOpen(view, number) ? html`<small class="muted">${missedCost(view.term, number, t)}</small>` : nothing}
  </li>`;
}

/** The groups of a week, named once. If they change within it, both sets are listed. */
function groupKeys(periods: readonly Period[]): TemplateResult[] {
  const days = periods.flatMap((period) => (period.is === 'groups' ? [period] : []));
  const groupsOn = (index: number): string => String(days[index]?.work.map(({ group }) => group));
  return days
    .filter((_, index) => groupsOn(index) !== groupsOn(index - 1))
    .map(
      ({ work, day }, change) =>
        html`${change > 0 ? html`<p class="term-from">${t('term-from-day', { day })}</p>` : nothing}
          <ul class="term-groups">
            ${work.map(
              ({ group }, index) =>
                html`<li data-unit=${unitFor(group)}>${groupTitle(group, index)}</li>`,
            )}
          </ul>`,
    );
}

export const weekView = (view: WeekView): TemplateResult =>
  html`${weekPicker(view)} ${groupKeys(view.periods)}
    <ol class="term-week">
      ${view.periods.map((period) => periodCard(period, view))}
    </ol>
    ${weekInvestigations(view.periods)}`;
