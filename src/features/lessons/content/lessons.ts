import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { SKILLS } from '../../../exercises/model/skills.ts';
import { readYaml } from '../../../shared/content/read-yaml.ts';
import { ActivitySchema } from './activities.ts';
import { GameSchema } from './game-schema.ts';

const FOLDER = join('content', 'lessons');

const LessonSchema = v.strictObject({
  order: v.number(),
  skill: v.picklist(SKILLS),
  game: v.optional(GameSchema),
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
