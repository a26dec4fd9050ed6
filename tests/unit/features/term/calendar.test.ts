import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STANDINGS, workOf } from '../../../../src/exercises/model/standing.ts';
import { COURSE, SKILLS_OF } from '../../../../src/exercises/model/units.ts';
import { readTerm, termAddress } from '../../../../src/features/term/model/address.ts';
import { calendarOf } from '../../../../src/features/term/model/calendar.ts';
import { lessonsLost } from '../../../../src/features/term/model/lessons-lost.ts';
import {
  canMiss,
  lengthOf,
  PERIODS,
  USUAL_TERM,
  WEEKS,
  withGroups,
  withMissed,
  withoutMissed,
} from '../../../../src/features/term/model/term.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { range } from '../../../../src/shared/lists.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';

const someGroups = fc.subarray([...STANDINGS], { minLength: 1, maxLength: 4 });
const SIZES = range(WEEKS.min, WEEKS.max).flatMap((weeks) =>
  range(PERIODS.min, PERIODS.max).map((periods) => ({ weeks, periods })),
);

/** Tries a rule on every size of term, each with seeded groups, a period, and other groups. */
async function forEveryTerm(rule) {
  for (const size of SIZES) {
    const period = fc.integer({ min: 1, max: lengthOf(size) - 1 });
    await fc.assert(
      fc.property(someGroups, fc.boolean(), period, someGroups, (groups, isChecked, ...rest) => {
        rule({ ...USUAL_TERM, ...size, groups, isChecked }, ...rest);
      }),
      { seed: size.weeks * 10 + size.periods, numRuns: 12 },
    );
  }
}

const termOf = (query) => readTerm(query).term;
const daysOf = (term, group) =>
  calendarOf(term).flatMap(({ number, work = [], marked }) =>
    work
      .filter((own) => own.group === group)
      .map((own) => ({ ...own, number, hasTeacher: own === marked })),
  );
const lessonsOf = (term, group) => daysOf(term, group).filter(({ does }) => does === 'teach');
const programmes = (periods) =>
  periods.map(({ is, form, skill, work, seed }) => ({ is, form, skill, work, seed }));

describe('a calendar', () => {
  it('opens with the check and the game, and has a middle and an end check', () =>
    forEveryTerm((term) => {
      const periods = calendarOf(term);
      const said = periods.map(({ form, skill }) => form ?? skill);
      const opening = [...(term.isChecked ? [] : ['start']), 'counting', 'one-to-one', 'one-more'];
      expect(said.slice(0, opening.length)).toEqual(opening);
      expect(said.slice(opening.length).filter(Boolean)).toEqual(['middle', 'end']);
      const middle = periods[said.indexOf('middle')];
      expect(middle).toMatchObject({ week: Math.ceil(term.weeks / 2), day: term.periods });
      expect(periods.at(-1)).toMatchObject({ form: 'end', week: term.weeks, day: term.periods });
    }));

  it('gives the groups the teacher in turn, and teaches only the one whose turn it is', () =>
    forEveryTerm((term) => {
      const days = calendarOf(term).filter(({ is }) => is === 'groups');
      expect(days.map(({ marked }) => marked.group)).toEqual(
        days.map((_, index) => term.groups[index % term.groups.length]),
      );
      const lessons = term.groups.flatMap((group) => lessonsOf(term, group));
      expect(lessons.filter(({ hasTeacher }) => !hasTeacher)).toEqual([]);
    }));

  it('practises each skill the next day, and meets it again about a week later', () =>
    forEveryTerm((term) => {
      for (const group of term.groups) {
        const days = daysOf(term, group);
        for (const { skill, number } of lessonsOf(term, group)) {
          const later = days.filter((day) => day.number > number);
          expect(later[0]).toMatchObject({ does: 'practice', skill });
          const review = later.find((day) => day.skill === skill && day.does === 'review');
          expect(review.number - number).toBeGreaterThanOrEqual(term.periods);
          expect(review.number - number).toBeLessThanOrEqual(term.periods + 3);
        }
      }
    }));

  it('goes through the unit in order and on, at about five days a skill', () =>
    forEveryTerm((term) => {
      for (const group of term.groups) {
        const together = { count: 2, add: 1 }[group] ?? 0;
        const first = COURSE.indexOf(SKILLS_OF[workOf(group).unit][0]) + together;
        const route = [...COURSE.slice(first), ...SKILLS_OF.multiply, ...SKILLS_OF.multiply];
        const [lessons, days] = [lessonsOf(term, group), daysOf(term, group).length];
        expect(lessons.map(({ skill }) => skill)).toEqual(route.slice(0, lessons.length));
        expect(lessons.length).toBeLessThanOrEqual(Math.ceil(days / 5));
        expect(lessons.length).toBeGreaterThanOrEqual(Math.floor((days - term.periods - 3) / 6));
      }
    }));

  it('raises the level at each review, and keeps it in between', () =>
    forEveryTerm((term) => {
      for (const group of term.groups) {
        const levels = new Map();
        for (const { does, skill, level } of daysOf(term, group)) {
          const before = levels.get(skill);
          if (before && does !== 'teach')
            expect(level).toBe(Math.min(3, before + Number(does === 'review')));
          expect(level).toBeGreaterThanOrEqual(workOf(group).level);
          levels.set(skill, level);
        }
      }
    }));

  it('sets a group that can add to 20 no game lesson’s sums within ten', () => {
    const days = daysOf({ ...USUAL_TERM, groups: ['tens'] }, 'tens');
    const taught = days.filter(({ does }) => does === 'teach').slice(0, 3);
    expect(taught.map(({ skill, level }) => [skill, level])).toEqual([
      ['tens-and-ones', 2],
      ['subtracting', 2],
      ['place-value', 1],
    ]);
  });

  it('gives every group all five kinds of work in a usual term', () => {
    const term = termOf('groups=count,add,tens,multiply');
    for (const group of term.groups)
      expect(new Set(daysOf(term, group).map(({ does }) => does)).size).toBe(5);
  });
});

describe('a missed day', () => {
  it('moves the rest on, leaves the past and the end check, and can be taken back', () =>
    forEveryTerm((term, number) => {
      const missed = withMissed(term, number);
      const [before, after] = [calendarOf(term), calendarOf(missed)];
      expect(after.slice(0, number - 1)).toEqual(before.slice(0, number - 1));
      expect(after[number - 1].is).toBe('missed');
      expect(after.at(-1)).toEqual(before.at(-1));
      // A group's last lesson may come a turn sooner or give way, as there is less time for it.
      const settled = Math.max(1, lengthOf(term) - term.periods - term.groups.length - 3);
      expect(programmes(after.slice(number, settled))).toEqual(
        programmes(before.slice(number - 1, settled - 1)),
      );
      expect(withMissed(missed, number)).toEqual(missed);
      expect(withoutMissed(missed, number)).toEqual(term);
    }));

  it('leaves each skill its practice and its review', () =>
    forEveryTerm((whole, number) => {
      const term = withMissed(whole, number);
      for (const group of term.groups) {
        const days = daysOf(term, group);
        for (const [index, { skill, number }] of lessonsOf(term, group).entries()) {
          const later = days.filter((day) => day.number > number);
          const followUp = later.filter((day) => day.skill === skill).map(({ does }) => does);
          // Only a group's first lesson is given with no day to spare.
          const owed = index === 0 && later.length === 1 ? ['practice'] : ['practice', 'review'];
          expect(followUp).toEqual(expect.arrayContaining(owed));
        }
      }
    }));

  it.each(['count,tens', 'count,add,tens'])(
    'costs %s no lesson early in a short term',
    (groups) => {
      const term = termOf(`weeks=6&periods=3&groups=${groups}&checked=yes&missed=5`);
      expect(lessonsOf(term, 'count').map(({ skill }) => skill)).toEqual([
        'comparing',
        'counting-on',
      ]);
    },
  );

  it('names just the lessons that it costs', () =>
    forEveryTerm((term, number) => {
      const lost = term.groups.flatMap((group, index) =>
        lessonsOf(term, group)
          .slice(lessonsOf(withMissed(term, number), group).length)
          .map(({ skill }) => ({ number: index + 1, group, skill })),
      );
      expect(lessonsLost(term, number)).toEqual(lost);
    }));

  it('names only what this day costs, whatever was missed before', () => {
    const term = termOf('weeks=6&periods=3&groups=count,tens&checked=yes&missed=5');
    expect(lessonsLost(term, 5)).toEqual([]);
    expect(lessonsLost(term, 6)).toEqual([{ number: 1, group: 'count', skill: 'counting-on' }]);
    expect(lessonsLost(withMissed(term, 6), 17)).toEqual([]);
  });

  it('takes its own lesson on to the next period', () =>
    forEveryTerm((term) => {
      const teaching = calendarOf(term).filter(({ marked }) => marked?.does === 'teach');
      for (const { number, marked } of teaching
        .slice(-3)
        .filter(({ number }) => number + 3 < lengthOf(term)))
        expect(calendarOf(withMissed(term, number))[number].marked).toEqual(marked);
    }));

  it('is never the end check', () => {
    expect(canMiss(USUAL_TERM, 60)).toBe(false);
    expect(calendarOf(range(1, 60).reduce(withMissed, USUAL_TERM)).at(-1).form).toBe('end');
  });
});

describe('a change of groups', () => {
  it('leaves the past, and gives the new groups their turns', () =>
    forEveryTerm((term, from, groups) => {
      const after = calendarOf(withGroups(term, from, groups));
      expect(after.slice(0, from - 1)).toEqual(calendarOf(term).slice(0, from - 1));
      const days = after.slice(from - 1).filter(({ is }) => is === 'groups');
      for (const { work } of days) expect(work.map(({ group }) => group)).toEqual(groups);
      const turns = days.slice(0, groups.length).map(({ marked }) => marked.group);
      expect(new Set(turns).size).toBe(turns.length);
    }));

  const nextLesson = (query, group) =>
    lessonsOf(termOf(query), group).find(({ number }) => number > 20);

  it('lets a group that keeps its unit carry on', () => {
    const { skill } = nextLesson('groups=count,tens', 'tens');
    expect(skill).not.toBe('tens-and-ones');
    expect(nextLesson('groups=count,tens&changes=21-add-tens', 'tens').skill).toBe(skill);
  });

  it('starts a group that has moved up on its new unit', () =>
    expect(nextLesson('groups=count,add&changes=21-count-tens', 'tens')).toMatchObject({
      skill: 'tens-and-ones',
      level: 2,
    }));

  it('gives a group that has moved up no work from the unit that it left', () =>
    forEveryTerm((start, from, groups) => {
      const term = withGroups(start, from, groups);
      for (const group of groups.filter((group) => !start.groups.includes(group))) {
        const first = COURSE.indexOf(SKILLS_OF[workOf(group).unit][0]);
        const below = (days) =>
          days.filter(({ skill }) => COURSE.indexOf(skill) < first).map(({ skill }) => skill);
        // Until its first lesson, any new group practises what the check says that it can do.
        const known = below(daysOf({ ...USUAL_TERM, groups: [...STANDINGS] }, group));
        expect(known).toEqual(expect.arrayContaining(below(daysOf(term, group))));
      }
    }));

  it('teaches a group that is split off late in a short term', () => {
    const query = 'weeks=6&periods=3&groups=count,tens&checked=yes&missed=3';
    const term = termOf(`${query}&changes=11-count-add-multiply`);
    expect(lessonsOf(term, 'add').map(({ skill }) => skill)).toEqual(['doubles-and-halves']);
  });

  it('teaches a group that is made with only three days to go', () => {
    const term = termOf('weeks=6&periods=5&groups=count&changes=27-count-tens');
    expect(daysOf(term, 'tens').map(({ does, skill }) => `${does} ${skill}`)).toEqual(
      ['teach', 'practice', 'review'].map((does) => `${does} tens-and-ones`),
    );
  });

  it('teaches nothing twice when there are fewer groups for a while', () => {
    const term = termOf('groups=count,add,tens&changes=16-count-tens,21-count-add-tens');
    for (const group of term.groups) {
      const skills = lessonsOf(term, group).map(({ skill }) => COURSE.indexOf(skill));
      expect(skills).toEqual(range(skills[0], skills.at(-1)));
    }
  });

  it('lets nobody skip a unit when every group moves up', () =>
    expect(nextLesson('groups=count,add,tens&changes=21-add-tens-multiply', 'tens').skill).toBe(
      'tens-and-ones',
    ));

  it('goes back, a level higher, for pupils who join from below', () =>
    expect(nextLesson('groups=add,tens&changes=21-tens', 'tens')).toMatchObject({
      skill: 'tens-and-ones',
      level: 2,
    }));
});

describe('an address', () => {
  it('holds the whole term', () =>
    forEveryTerm((start, number, groups) => {
      const term = withGroups(withMissed(start, number), number + 1, groups);
      expect(readTerm(termAddress(term))).toEqual({ term, notices: [] });
    }));

  it('is written as the manual says', () => {
    const address =
      'term.html?edition=2&weeks=12&periods=5&groups=count,tens&checked=yes&from=tens-place-value&missed=7,8&changes=31-add-tens';
    expect(termAddress(termOf(address))).toBe(address);
  });

  it.each([
    ['weeks=40', '40'],
    ['periods=many', 'many'],
    ['groups=count,algebra', 'algebra'],
    ['groups=count,add,tens,multiply,beyond', 'beyond'],
    ['weeks=6&missed=3,30', '30'],
    ['changes=99-add', '99-add'],
    ['changes=9-add-sums', '9-add-sums'],
    ['from=count-algebra', 'count-algebra'],
    ['checked=maybe', 'maybe'],
    ['edition=9', '9'],
  ])('names what is wrong in %s', (query, value) => {
    const { term, notices } = readTerm(query);
    expect(notices).toHaveLength(1);
    for (const language of LANGUAGES) expect(translatorFor(language)(notices[0])).toContain(value);
    expect(calendarOf(term)).toHaveLength(lengthOf(term));
  });
});
