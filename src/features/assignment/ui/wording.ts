import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Assignment } from '../model/assignment.ts';

export const assignmentTitle = (t: Translate, { set }: Assignment): string =>
  t('assignment-title', { set: String(set) });

export const assignmentSummary = (t: Translate, { skills, level, questions }: Assignment): string =>
  t('assignment-summary', {
    skills: skills.map((skill) => t(`skill-${skill}`)).join(', '),
    level,
    questions,
  });
