export { default as NextStep } from './NextStep.astro';
export { headingOf, readLessons, type Lesson } from './content/lessons.ts';
