import { describe, expect, it } from 'vitest';
import { moveFrom } from '../../src/exercises/model/activity.ts';
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { activitiesAt } from '../../src/features/lessons/content/page-activities.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';

const lessons = readLessons();
const laps = lessons.find(({ id }) => id === 'laps');

describe.each(lessons.map((lesson) => [lesson.id, lesson]))('the lesson %s', (id, lesson) => {
  const activities = Object.values(lesson.activities);

  it('has four activities or more, of two kinds or more, and then a check', () => {
    const kinds = activities.flatMap(({ ask = [] }) => ask.map(({ kind }) => kind));
    expect(activities.length).toBeGreaterThan(4);
    expect(new Set(kinds).size).toBeGreaterThan(1);
    expect(Object.keys(lesson.activities).at(-1)).toBe('check');
  });

  it.each(LANGUAGES)('places the same sound activities in %s', (language) => {
    expect(activitiesAt(`lessons/${id}.html`, language).activities).toEqual(lesson.activities);
  });

  it.runIf(lesson.order < laps.order)('sows no lap before laps are taught', () => {
    const moves = activities.filter(({ type }) => type === 'guide').map(moveFrom);
    expect(moves.filter(({ game, house }) => game.position.houses[house] > 11)).toEqual([]);
  });
});
