import type { Language } from '../../../shared/messages/languages.ts';
import { headedLessons } from '../../lessons/index.ts';

/** A `Course`, as an element's attribute. */
export async function courseAttribute(language: Language): Promise<string> {
  const lessons = await headedLessons(language);
  return JSON.stringify(
    Object.fromEntries(lessons.map(({ skill, id, title }) => [skill, { id, title }])),
  );
}
