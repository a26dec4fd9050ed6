import '../../../exercises/ui/oware-exercise.ts';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { KINDS } from '../../../exercises/model/catalogue.ts';
import { roundBegun } from '../../../exercises/model/round-state.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import { InProgress } from '../../../pupil/model/in-progress.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { standingAt } from '../../../pupil/model/path.ts';
import { courseOnPage } from '../../../pupil/ui/path-marks.ts';
import { drawIn } from '../../../shared/ui/light-element.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { t } from '../../../shared/ui/words.ts';
import { themesFor } from '../../puzzles/index.ts';
import { isFinished, keepingOfPractice, type KeptRound } from '../model/kept-round.ts';
import {
  gainsBetween,
  planMix,
  planSkill,
  planToday,
  type PracticeChoice,
  practiceRound,
  practiceSeed,
} from '../model/practice.ts';
import { roundEndTemplate } from './round-end.ts';

const choices = (): PracticeChoice[] => [
  ...courseOnPage().map(({ skill }) => skill),
  'mix',
  'today',
];

function planOf(choice: PracticeChoice, work: readonly PupilFact[]): Skill[] {
  if (choice === 'today') return planToday(work, courseOnPage(), Date.now());
  return choice === 'mix' ? planMix(work, courseOnPage()) : planSkill(choice);
}

function titleOf(choice: PracticeChoice): string {
  if (choice === 'today') return t('next-step-today');
  return t(choice === 'mix' ? 'next-step-mixed-round' : `skill-${choice}`);
}

const askedFor = (): string => new URLSearchParams(location.search).get('skill')?.trim() ?? '';

/** The rounds of this visit to the page. A finished one shows its end, where an older one would not. */
const roundsSeen = (): string[] => (history.state as { rounds?: string[] } | null)?.rounds ?? [];

/**
 * The practice page: choosing, a round, and its end. The address holds the choice, but the page
 * is never reloaded, so the level follows the answers even where nothing can be saved.
 */
export class Practice {
  private readonly page: HTMLElement;
  private readonly logbook: Logbook;
  private asked?: string;
  private stopWatching?: () => void;

  constructor(page: HTMLElement, logbook: Logbook) {
    this.page = page;
    this.logbook = logbook;
    page.addEventListener('click', (event) => this.follow(event));
    addEventListener('popstate', () => askedFor() !== this.asked && this.open());
    void logbook.ready.then(() => this.open(askedFor() !== ''));
  }

  private part(name: string): HTMLElement {
    const part = this.page.querySelector<HTMLElement>(`.practice-${name}`);
    if (!part) throw new Error(`The practice page has no ${name}`);
    return part;
  }

  private follow(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link?.pathname.endsWith('/practice.html') || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link.search !== location.search) history.pushState(null, '', link.search || '?');
    history.replaceState(null, '');
    this.open(true);
  }

  private open(isWanted = false): void {
    this.asked = askedFor();
    const choice = choices().find((one) => one === this.asked?.toLowerCase());
    this.part('unknown').hidden = choice !== undefined || this.asked === '';
    this.stopWatching?.();
    if (!choice) {
      this.page.dataset.view = 'choose';
      drawIn(this.part('round'), nothing);
      if (isWanted && !this.asked) this.bringIntoView();
      return;
    }
    this.part('again').setAttribute('href', `?skill=${choice}`);
    const inProgress = new InProgress(this.logbook, keepingOfPractice(choice));
    let isFirst = isWanted;
    this.stopWatching = inProgress.watch((stored) => {
      const isOld = stored && isFinished(stored) && !roundsSeen().includes(stored.seed);
      const kept = stored && !isOld ? stored : this.deal(choice);
      history.replaceState({ rounds: [...new Set([...roundsSeen(), kept.seed])] }, '');
      if (isFinished(kept)) this.finish(choice, kept);
      else this.start(choice, kept, inProgress);
      if (isFirst) this.bringIntoView();
      isFirst = false;
    });
  }

  private deal(choice: PracticeChoice): KeptRound {
    const { facts, work } = this.logbook;
    const plan = planOf(choice, work);
    const since = facts[facts.length - 1]?.order ?? 0;
    return { ...practiceSeed(newId(), plan, work), since, state: roundBegun() };
  }

  private start(choice: PracticeChoice, kept: KeptRound, inProgress: InProgress<KeptRound>): void {
    const mixed = new Set(kept.plan).size > 1;
    const now = ({ target }: Event): KeptRound => ({
      ...kept,
      state: (target as OwareExercise).state,
    });
    const card = html`<h2 tabindex="-1">${titleOf(choice)}</h2>
      <oware-exercise
        data-activity="practice"
        data-source=${mixed ? 'mix' : 'practice'}
        .name=${kept.seed}
        .round=${practiceRound(kept, KINDS)}
        .opening=${kept.state}
        @oware-state=${(event: Event) => inProgress.keep(now(event))}
        @oware-finished=${(event: Event) => (this.finish(choice, now(event)), this.bringIntoView())}
      ></oware-exercise>`;
    this.page.dataset.view = 'round';
    drawIn(this.part('round'), keyed(kept, card));
  }

  private finish(choice: PracticeChoice, { since, state: { results } }: KeptRound): void {
    const { work } = this.logbook;
    const before = work.filter(({ order }) => order <= since);
    const gains = gainsBetween(before, work);
    const standings = courseOnPage().map((stop) => standingAt(work, stop));
    const hasPuzzle = choice === 'today' && themesFor(work).length > 0;
    drawIn(this.part('end'), roundEndTemplate({ results, gains, standings, hasPuzzle }, t));
    this.page.dataset.view = 'end';
  }

  private bringIntoView(): void {
    const { view = 'choose' } = this.page.dataset;
    this.part(view).querySelector('h2')?.focus({ preventScroll: true });
    (view === 'round' ? this.part(view) : this.page).scrollIntoView();
    // On a short screen the heading gives way to the buttons under the board.
    const card = this.page.querySelector('oware-exercise');
    requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest' }));
  }
}
