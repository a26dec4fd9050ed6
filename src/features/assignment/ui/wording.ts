import type { TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { type Assignment, questionSkills } from '../model/assignment.ts';

export const numberedTitle = (t: Translate, { set }: Assignment): string =>
  t('assignment-title', { set: String(set) });

/** A set's own title, if it has one. */
export const assignmentTitle = (t: Translate, assignment: Assignment): TemplateResult | string =>
  assignment.made?.title ? verbatim(assignment.made.title) : numberedTitle(t, assignment);

export const skillsInWords = (t: Translate, assignment: Assignment): string =>
  [...new Set(questionSkills(assignment))].map((skill) => t(`skill-${skill}`)).join(', ');

export function assignmentSummary(t: Translate, assignment: Assignment): string {
  const { questions } = assignment;
  if (assignment.made) {
    const length = t('assignment-length', { questions });
    return assignment.made.title ? `${numberedTitle(t, assignment)} · ${length}` : length;
  }
  const { level } = assignment;
  return t('assignment-summary', { skills: skillsInWords(t, assignment), level, questions });
}
