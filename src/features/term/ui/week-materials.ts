import { html, type TemplateResult } from 'lit';
import type { Standing } from '../../../exercises/model/standing.ts';
import { t } from '../../../shared/ui/words.ts';
import { materialsSentence } from '../../plans/index.ts';
import type { Period } from '../model/period.ts';
import { plansOf } from '../model/week-work.ts';
import { lessonOf } from './lessons.ts';
import { groupNumber } from './wording.ts';

const needs = (periods: readonly Period[], pupils: number): string =>
  materialsSentence(
    pupils,
    plansOf(periods).map((skill) => lessonOf(skill).extras),
    t,
  );

/** Each group has its own tables and lessons, so they are counted apart where their sizes are known. */
export function weekMaterials(
  periods: readonly Period[],
  pupils: number,
  sizes?: ReadonlyMap<Standing, number>,
): TemplateResult {
  const work = periods.flatMap((period) => (period.is === 'groups' ? period.work : []));
  const isKnown = work.length > 0 && work.every(({ group }) => sizes?.get(group));
  if (!sizes || !isKnown) return html`<p>${needs(periods, pupils)}</p>`;
  const lines = [...sizes].map(([group, size], index) => {
    const own = periods.filter((period) => period.is !== 'groups' || period.marked.group === group);
    return html`${index > 0 ? html`<br />` : ''}<b>${groupNumber(index)}</b> · ${needs(own, size)}`;
  });
  return html`<p>${lines}</p>`;
}
