import { html, nothing, type TemplateResult } from 'lit';
import { type Standing, STANDINGS } from '../../../exercises/model/standing.ts';
import { range, toggled } from '../../../shared/lists.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { t } from '../../../shared/ui/words.ts';
import { chooser, MOST_GROUPS, type SchoolClass, segmentedChooser } from '../../record/index.ts';
import { startsOf } from '../model/class-term.ts';
import { resumptionsOpenTo } from '../model/new-term.ts';
import { PERIODS, type Term, WEEKS } from '../model/term.ts';
import { groupTitle } from './wording.ts';

export interface TermForm {
  readonly term: Term;
  /** The class that is to keep the term. */
  readonly keeper?: SchoolClass;
  /** Where to go without changing anything. */
  readonly back?: string;
  change(changes: Partial<Term>): void;
  finish(): void;
}

const size = ({ term, change }: TermForm): TemplateResult =>
  html`<div class="term-size">
    ${chooser(
      t('term-weeks'),
      range(WEEKS.min, WEEKS.max).map((weeks) => [weeks, String(weeks)]),
      term.weeks,
      (weeks) => change({ weeks }),
    )}
    ${segmentedChooser(t('term-periods'), {
      name: 'periods',
      options: range(PERIODS.min, PERIODS.max),
      chosen: term.periods,
      label: String,
      choose: (periods) => change({ periods }),
    })}
  </div>`;

function firstLesson({ resumptions }: Term, group: Standing): unknown {
  const skill = resumptions.find((one) => one.group === group)?.skill;
  return skill && html`<small>${t('term-begins', { skill: t(`skill-${skill}`) })}</small>`;
}

function carryingOn({ term, keeper, change }: TermForm): unknown {
  const resumptions = keeper ? resumptionsOpenTo(keeper) : [];
  if (resumptions.length === 0) return nothing;
  const isOn = term.resumptions.length > 0;
  return tickBox(t('term-carry-on'), isOn, () => change({ resumptions: isOn ? [] : resumptions }));
}

const classGroups = (term: Term): TemplateResult =>
  html`<ul class="term-groups">
      ${term.groups.map((group, index) => html`<li>${groupTitle(group, index)} ${firstLesson(term, group)}</li>`)}
    </ul>
    <a class="button quiet" href="record.html#view=next">${t('term-change-groups')}</a>`;

const groupChoice = ({ term, change }: TermForm): TemplateResult =>
  html`<p class="muted">${t('term-groups-help', { most: MOST_GROUPS })}</p>
    ${STANDINGS.map((standing) =>
      tickBox(t(`unit-${standing}`), term.groups.includes(standing), () => {
        const ticked = toggled(term.groups, standing);
        change({ groups: STANDINGS.filter((group) => ticked.includes(group)) });
      }),
    )}`;

function replacing({ name, term }: SchoolClass): TemplateResult | undefined {
  if (!term) return undefined;
  return html`<p class="note slip">${t('term-replaces', { name })}</p>`;
}

export function termForm(form: TermForm): TemplateResult {
  const { term, keeper, back, change, finish } = form;
  const { length } = term.groups;
  const isSound = length >= 1 && length <= MOST_GROUPS;
  const hasGroups = keeper && startsOf(keeper).length > 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSound) finish();
  };
  return html`<form class="card term-form" @submit=${submit}>
    ${keeper && replacing(keeper)} ${size(form)}
    <fieldset>
      <legend>${t('term-groups')}</legend>
      ${hasGroups ? classGroups(term) : groupChoice(form)}
      <div role="status">
        ${isSound ? nothing : html`<p class="note slip">${t('term-tick-groups', { most: MOST_GROUPS })}</p>`}
      </div>
    </fieldset>
    ${carryingOn(form)}
    ${tickBox(t('term-checked'), term.isChecked, () => change({ isChecked: !term.isChecked }))}
    <div class=${hasGroups && !keeper.term ? 'term-finish' : nothing}>
      <button class="button primary" data-do="plan" aria-disabled=${isSound ? nothing : 'true'}>
        ${keeper ? t(keeper.term ? 'term-replace' : 'term-keep', { name: keeper.name }) : t('term-make')}
      </button>
    </div>
    ${back && html`<a class="button quiet" href=${back}>${t('term-back')}</a>`}
  </form>`;
}
