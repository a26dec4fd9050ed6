import '../../../exercises/ui/hands/oware-hands.ts';
import '../../../exercises/ui/oware-exercise.ts';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { kindsIn, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { roundBegun } from '../../../exercises/model/round-state.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { unitOf } from '../../../exercises/model/units.ts';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import { fetchKinds } from '../../../exercises/ui/later-kinds.ts';
import type { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { readRound } from '../../../exercises/ui/voice.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import { InProgress } from '../../../pupil/model/in-progress.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { headwayAt } from '../../../pupil/model/path.ts';
import { showQuestionSeeds } from '../../../pupil/ui/bar-seeds.ts';
import { courseOnPage } from '../../../pupil/ui/path-marks.ts';
import { itemAt } from '../../../shared/lists.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { drawIn } from '../../../shared/ui/light-element.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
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
  private readonly arrivals = new Arrivals(fetchKinds, () => this.startAgain?.());
  /** Set while a round waits for its kinds. */
  private startAgain?: () => void;

  constructor(page: HTMLElement, logbook: Logbook) {
    this.page = page;
    this.logbook = logbook;
    // The bar's way out is one of the links.
    page.parentElement?.addEventListener('click', (event) => this.follow(event));
    addEventListener('popstate', () => askedFor() !== this.asked && this.open());
    void logbook.ready.then(() => this.open());
  }

  private part(name: string): HTMLElement {
    const part = this.page.querySelector<HTMLElement>(`.practice-${name}`);
    if (!part) throw new Error(`The practice page has no ${name}`);
    return part;
  }

  private follow(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link?.pathname.endsWith('/practice.html') || link.hreflang) return;
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link.search !== location.search) history.pushState(null, '', link.search || '?');
    history.replaceState(null, '');
    this.open();
  }

  private open(): void {
    const left = this.asked;
    this.asked = askedFor();
    const choice = choices().find((one) => one === this.asked?.toLowerCase());
    this.part('unknown').hidden = choice !== undefined || this.asked === '';
    this.stopWatching?.();
    this.startAgain = undefined;
    this.arrivals.forgetFailure();
    showOneScreen(choice !== undefined);
    if (!choice) {
      this.page.dataset.view = 'choose';
      drawIn(this.part('round'), nothing);
      if (left && !this.asked) this.returnTo(left);
      return;
    }
    this.part('again').setAttribute('href', `?skill=${choice}`);
    const inProgress = new InProgress(this.logbook, keepingOfPractice(choice));
    let isFirst = true;
    this.stopWatching = inProgress.watch((stored) => {
      const isOld = stored && isFinished(stored) && !roundsSeen().includes(stored.seed);
      const kept = stored && !isOld ? stored : this.deal(choice);
      history.replaceState({ rounds: [...new Set([...roundsSeen(), kept.seed])] }, '');
      showQuestionSeeds(kept.state.results, kept.plan.length);
      this.startAgain = undefined;
      if (isFinished(kept)) this.finish(choice, kept);
      else this.start(choice, kept, inProgress);
      if (isFirst) this.arrive();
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
    const keep = (round: KeptRound): void => {
      inProgress.keep(round);
      showQuestionSeeds(round.state.results, round.plan.length);
    };
    const card = (): unknown =>
      html`<oware-exercise
        data-activity="practice"
        data-source=${mixed ? 'mix' : 'practice'}
        .name=${kept.seed}
        .round=${practiceRound(kept, kindsIn(LATEST_EDITION, kindsOnPage))}
        .opening=${kept.state}
        @oware-state=${(event: Event) => keep(now(event))}
        @oware-finished=${(event: Event) => (this.finish(choice, now(event)), this.arrive())}
      ></oware-exercise>`;
    const standIn = this.arrivals.standIn(kept.plan);
    this.startAgain = standIn && (() => this.start(choice, kept, inProgress));
    this.page.dataset.view = 'round';
    const hadFocus = this.part('round').querySelector('.arrival :focus');
    drawIn(
      this.part('round'),
      keyed(
        kept,
        html`<h2 tabindex="-1">${titleOf(choice)}</h2>
          ${standIn ?? card()}`,
      ),
    );
    if (hadFocus && !standIn) this.arrive();
  }

  private finish(choice: PracticeChoice, { plan, since, state: { results } }: KeptRound): void {
    const { work } = this.logbook;
    const before = work.filter(({ order }) => order <= since);
    const gains = gainsBetween(before, work);
    const unit = unitOf(gains.find(({ won }) => won === 'star')?.skill ?? itemAt(plan, 0));
    const headways = courseOnPage()
      .filter(({ skill }) => unitOf(skill) === unit)
      .map((stop) => headwayAt(work, stop));
    // Today's round ends in a puzzle, for a child who knows enough of the game.
    const hasPuzzle = choice === 'today' && themesFor(work).length > 0;
    drawIn(this.part('end'), roundEndTemplate({ results, gains, unit, headways }, t));
    this.page.dataset.view = hasPuzzle ? 'today-end' : 'end';
    readRound(this.page);
  }

  private returnTo(left: string): void {
    const links = [...this.page.querySelectorAll<HTMLAnchorElement>('.skill a')];
    const tile = links.find(({ search }) => search === `?skill=${left}`) ?? links[0];
    tile?.closest('details')?.setAttribute('open', '');
    tile?.closest('.unit')?.querySelector('input')?.click();
    tile?.focus();
  }

  private arrive(): void {
    this.part(this.page.dataset.view === 'round' ? 'round' : 'end')
      .querySelector('h2')
      ?.focus();
    // Enlarged text makes even one screen scroll.
    scrollTo(0, 0);
  }
}
