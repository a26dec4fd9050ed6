import { html, type TemplateResult } from 'lit';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { forWeek } from '../model/fitting.ts';

export interface NamedInvestigation {
  readonly id: string;
  readonly skill: Skill;
  readonly title: string;
}

const namedOnPage = (): NamedInvestigation[] =>
  JSON.parse(
    document.getElementById('investigations')?.textContent ?? '[]',
  ) as NamedInvestigation[];

/** The page needs `<InvestigationNames />`. */
export const investigationFor = (group: Standing, week: number): NamedInvestigation | undefined =>
  forWeek(namedOnPage(), group, week);

/** Names a group's investigation of the week, and leads to its half-page. */
export function investigationLink(
  group: Standing,
  week: number,
  t: Translate,
): TemplateResult | undefined {
  const named = investigationFor(group, week);
  return (
    named &&
    html`${t('periods-investigation', { group })}
      <a href="investigations.html#${named.id}">${named.title}</a>`
  );
}
