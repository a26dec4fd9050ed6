import { type CollectionEntry, getEntry } from 'astro:content';
import type { Language } from '../../../shared/messages/languages.ts';
import { type Lesson, lessonFile, readLessons } from './lessons.ts';

type Heading = CollectionEntry<'lessons'>['data'];

export type HeadedLesson = Lesson & Heading;

/** A lesson's title and description, from the front matter of its prose. */
export async function headingOf(id: string, language: Language): Promise<Heading> {
  const entry = await getEntry('lessons', `${id}/${language}`);
  if (!entry) throw new Error(`${lessonFile(id, `${language}.mdx`)} is missing`);
  return entry.data;
}

/** Every lesson with its heading, in the order of the course. */
export const headedLessons = (language: Language): Promise<HeadedLesson[]> =>
  Promise.all(
    readLessons().map(async (lesson) => ({ ...lesson, ...(await headingOf(lesson.id, language)) })),
  );
