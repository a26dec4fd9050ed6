import { html, nothing, type TemplateResult } from 'lit';
import { type Level, LEVELS, type Skill } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import { SKILLS_OF, unitOf, UNITS } from '../../../exercises/model/units.ts';
import { t } from '../../../shared/ui/words.ts';
import { chooser } from './choosers.ts';
import { hashFor } from './route.ts';
import { groupName } from './wording.ts';

interface Chosen {
  readonly skill: Skill;
  readonly level: Level;
  readonly group?: Standing;
}

/** What is being marked, and for whom. `starts` has each group's. */
export function markChoosers(chosen: Chosen, starts: readonly Standing[]): TemplateResult {
  const choose = (change: Partial<Chosen>): void => {
    const { skill, ...rest } = { ...chosen, ...change };
    location.replace(hashFor('mark', skill, rest));
  };
  const unit = unitOf(chosen.skill);
  const groups = [
    ['', t('record-whole-class')] as const,
    ...starts.map((start, index) => [start, groupName(start, index)] as const),
  ];
  const units = UNITS.map((unit) => [unit, t(`unit-${unit}`)] as const);
  const skills = SKILLS_OF[unit].map((skill) => [skill, t(`skill-${skill}`)] as const);
  const levels = LEVELS.map((level) => [level, t(`work-level-${level}`)] as const);
  return html`<div class="skill-choosers">
    ${chooser(t('unit'), units, unit, (unit) => choose({ skill: SKILLS_OF[unit][0] }))}
    ${chooser(t('record-skill'), skills, chosen.skill, (skill) => choose({ skill }))}
    ${chooser(t('work-level'), levels, chosen.level, (level) => choose({ level }))}
    ${
      starts.length > 0
        ? chooser<Standing | ''>(t('record-group'), groups, chosen.group ?? '', (group) =>
            choose({ group: group || undefined }),
          )
        : nothing
    }
  </div>`;
}
