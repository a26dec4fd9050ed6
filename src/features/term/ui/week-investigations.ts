import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/ui/words.ts';
import { investigationLink } from '../../explore/index.ts';
import type { Period } from '../model/period.ts';
import { groupNumber } from './wording.ts';

/** A line for each group that is ready for one, as the groups stand at the week's end. */
export function weekInvestigations(periods: readonly Period[]): TemplateResult | undefined {
  const last = periods.flatMap((period) => (period.is === 'groups' ? period : [])).pop();
  const lines = last?.work.flatMap(({ group }, index) => {
    const link = investigationLink(group, last.week, t);
    return link ? html`<p>${groupNumber(index)} · ${link}</p>` : [];
  });
  return (
    lines?.[0] &&
    html`<div class="term-investigations">
      ${lines}
      <p class="print-only">${t('term-pack-investigations')}</p>
    </div>`
  );
}
