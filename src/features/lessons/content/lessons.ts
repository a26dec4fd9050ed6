import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parse } from 'yaml';
import { SKILLS } from '../../../exercises/model/skills.ts';
import { readYaml } from '../../../shared/content/read-yaml.ts';
import type { Language } from '../../../shared/messages/languages.ts';
import { ActivitySchema } from './activities.ts';

const FOLDER = join('content', 'lessons');

const LessonSchema = v.strictObject({
  order: v.number(),
  skill: v.picklist(SKILLS),
  activities: v.record(v.string(), ActivitySchema),
});

export interface Lesson extends v.InferOutput<typeof LessonSchema> {
  readonly id: string;
}

export const lessonFile = (id: string, name = 'lesson.yaml'): string => join(FOLDER, id, name);

export const readLesson = (id: string): Lesson => ({
  id,
  ...readYaml(lessonFile(id), LessonSchema),
});

/** In the order of the course. */
export const readLessons = (): Lesson[] =>
  readdirSync(FOLDER)
    .filter((id) => existsSync(lessonFile(id)))
    .map(readLesson)
    .sort((a, b) => a.order - b.order);

const Heading = v.object({ title: v.string(), description: v.string() });

/** A lesson's title and description, from the front of its prose. */
export function headingOf(id: string, language: Language): v.InferOutput<typeof Heading> {
  const file = lessonFile(id, `${language}.mdx`);
  const heading = v.safeParse(Heading, parse(readFileSync(file, 'utf8').split(/^---$/m)[1] ?? ''));
  if (!heading.success) throw new Error(`${file}: it must begin with a title and a description`);
  return heading.output;
}
