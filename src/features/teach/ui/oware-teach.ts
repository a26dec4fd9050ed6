import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LEVELS, SKILLS } from '../../../exercises/model/skills.ts';
import { unitTitle } from '../../../exercises/model/unit-title.ts';
import { unitOf } from '../../../exercises/model/units.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { t } from '../../../shared/ui/words.ts';
import { fetchPlanOrKinds } from '../../plans/index.ts';
import { CurrentClass, dayOf } from '../../record/index.ts';
import { canMiss, missedCost } from '../../term/index.ts';
import {
  type Course,
  lessonForAll,
  lessonOf,
  marksFor,
  type PeriodLesson,
  skillsIn,
} from '../model/lesson.ts';
import type { TeachingPlace } from '../model/place.ts';
import {
  type DayOfTerm,
  type HeldPeriod,
  missed,
  periodToShow,
  taught,
  todayOf,
} from '../model/today.ts';
import { Bookmark } from './bookmark.ts';
import { frameTemplate, type Screen } from './frame.ts';
import { type Leading, lessonScreen } from './lesson-screen.ts';
import { checkScreen, extra, extras, missedScreen } from './period-screens.ts';
import { noSuchLesson, type Prompt, promptFor, promptTemplate } from './prompt.ts';
import { whenIs } from './wording.ts';

const promptScreen = (prompt: Prompt): Screen => ({ key: 'prompt', body: promptTemplate(prompt) });

/** One period, a step at a time: the open class's, or any plan that the address names. */
@customElement('oware-teach')
export class OwareTeach extends FocusKeeper {
  @property({ type: Object }) course!: Course;

  private readonly query = new URLSearchParams(location.search);
  private readonly current = this.query.has('lesson') ? undefined : new CurrentClass(this);
  private readonly arrivals = new Arrivals(fetchPlanOrKinds, () => this.requestUpdate());
  private readonly bookmark = new Bookmark(() => this.requestUpdate());
  private readonly uncovered = new Set<string>();
  private screen?: Screen;

  constructor() {
    super();
    document.addEventListener('keydown', (event) => this.onKey(event));
  }

  private onKey({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { back, wayOn } = this.screen ?? {};
    if (altKey || ctrlKey || metaKey) return;
    if (key === 'ArrowLeft') back?.();
    if (key === 'ArrowRight' && !wayOn?.leaves) wayOn?.act();
  }

  private lead(
    lesson: PeriodLesson,
    how: Pick<Leading, 'eyebrow' | 'place' | 'finish' | 'extras'>,
  ): Screen {
    const { bookmark } = this;
    const plan = this.course[lesson.own.skill];
    const wanted = [...skillsIn(lesson), ...(lesson.own.does === 'teach' ? [plan] : [])];
    const standIn = this.arrivals.standIn(wanted);
    if (standIn) return { key: 'waiting', body: standIn };
    const screen = lessonScreen({
      ...how,
      lesson,
      plan,
      toStep: (step) => bookmark.moveTo({ ...how.place, step, aside: undefined }),
      openAside: (aside) => bookmark.moveTo({ ...how.place, aside }),
      closeAside: () => bookmark.closeAside(),
    });
    const { answerSet } = screen;
    return answerSet ? { ...screen, answers: this.answers(`${lesson.seed} ${answerSet}`) } : screen;
  }

  private answers(set: string): Screen['answers'] {
    const toggle = (): void => {
      if (!this.uncovered.delete(set)) this.uncovered.add(set);
      this.requestUpdate();
    };
    return { areShown: this.uncovered.has(set), toggle };
  }

  private planByItself(): Screen {
    const { query } = this;
    const skill = SKILLS.find((skill) => this.course[skill].id === query.get('lesson'));
    if (!skill) return promptScreen(noSuchLesson());
    const lesson = lessonForAll(
      skill,
      LEVELS.find((level) => String(level) === query.get('level')),
    );
    return this.lead(lesson, {
      eyebrow: unitTitle(t, unitOf(skill)),
      place: this.bookmark.place,
      finish: () => location.assign(marksFor(lesson)),
    });
  }

  private periodScreen(
    current: CurrentClass,
    today: DayOfTerm,
    period: HeldPeriod,
    place: TeachingPlace,
  ): Screen {
    const { bookmark } = this;
    const eyebrow = whenIs(period, current.schoolClass?.name ?? '');
    const finishAt = (address: string) => (): void =>
      void current.add(taught(today, period)).then(() => location.assign(address));
    const mayMiss = period === today.due && canMiss(today.term, period.number);
    if (mayMiss && place.aside === 'missed') {
      const confirm = (): void => void current.add(missed(today, period));
      const cost = missedCost(today.term, period.number, t);
      return missedScreen(eyebrow, cost, confirm, () => bookmark.closeAside());
    }
    const miss = mayMiss && ((): void => bookmark.moveTo({ ...place, aside: 'missed' }));
    if (period.is === 'check') {
      const pass = period === today.due && finishAt('teachers.html');
      return checkScreen(
        eyebrow,
        period.form,
        extras(extra('missed', miss), extra('had-check', pass)),
      );
    }
    const lesson = lessonOf(period, today.calendar, current.schoolClass);
    return this.lead(lesson, {
      eyebrow,
      place,
      finish: finishAt(marksFor(lesson)),
      extras: {
        opening: extras(extra('missed', miss)),
        ticket: extras(extra('unmarked', finishAt('teachers.html'))),
      },
    });
  }

  private classScreen(current: CurrentClass): Screen {
    if (!current.isKnown) return { key: 'waiting', body: '' };
    const today = todayOf(current.schoolClass, dayOf(Date.now()));
    const { place } = this.bookmark;
    const named = place.class === current.classId ? place.period : undefined;
    const period = today.is === 'in-term' && periodToShow(today, named);
    if (!period) return promptScreen(promptFor(today, current, this.course));
    const start = { class: current.classId, period: period.number };
    return this.periodScreen(current, today, period, period.number === named ? place : start);
  }

  protected override render(): TemplateResult {
    this.screen = this.current ? this.classScreen(this.current) : this.planByItself();
    return frameTemplate({ ...this.screen, body: [this.current?.faultNote(t), this.screen.body] });
  }
}
