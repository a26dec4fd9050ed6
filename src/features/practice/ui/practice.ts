import '../../../exercises/ui/oware-exercise.ts';
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { KINDS } from '../../../exercises/model/catalogue.ts';
import type { Results } from '../../../exercises/model/round.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { standingAt } from '../../../pupil/model/path.ts';
import { courseOnPage } from '../../../pupil/ui/path-marks.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  gainsBetween,
  planMix,
  planSkill,
  practiceRound,
  practiceSeed,
} from '../model/practice.ts';
import { roundEndTemplate } from './round-end.ts';

type Choice = Skill | 'mix';

const choices = (): Choice[] => [...courseOnPage().map(({ skill }) => skill), 'mix'];

const askedFor = (): string => new URLSearchParams(location.search).get('skill')?.trim() ?? '';

/**
 * The practice page: choosing, a round, and its end. The address holds the choice, but the page
 * is never reloaded, so the level follows the answers even where nothing can be saved.
 */
export class Practice {
  private readonly page: HTMLElement;
  private readonly logbook: Logbook;
  private asked?: string;
  private pupil?: string;
  /** The order of the last fact before the round in hand. */
  private since = 0;

  constructor(page: HTMLElement, logbook: Logbook) {
    this.page = page;
    this.logbook = logbook;
    page.addEventListener('click', (event) => this.follow(event));
    page.addEventListener('oware-finished', (event) => {
      this.finish((event as OwareEvent<'oware-finished'>).detail);
    });
    addEventListener('popstate', () => askedFor() !== this.asked && this.open());
    void logbook.ready.then(() => {
      this.open();
      if (page.dataset.view === 'round') this.bringIntoView();
      logbook.subscribe(() => this.handedOver() && this.open());
    });
  }

  /** Whether the phone has gone to another child. A guest who claims their work keeps their round. */
  private handedOver(): boolean {
    const { profile, work } = this.logbook;
    if (profile?.id === this.pupil) return false;
    this.pupil = profile?.id;
    return !work.some(({ type, order }) => type === 'attempt' && order > this.since);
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
    this.open();
    this.bringIntoView();
  }

  private open(): void {
    this.asked = askedFor();
    this.pupil = this.logbook.profile?.id;
    const choice = choices().find((one) => one === this.asked?.toLowerCase());
    this.part('unknown').hidden = choice !== undefined || this.asked === '';
    this.page.dataset.view = choice ? 'round' : 'choose';
    render(choice ? this.start(choice) : nothing, this.part('round'));
  }

  private start(choice: Choice): unknown {
    const { facts, work } = this.logbook;
    this.since = facts[facts.length - 1]?.order ?? 0;
    const mixed = choice === 'mix';
    const plan = mixed ? planMix(work, courseOnPage()) : planSkill(choice);
    const round = practiceRound(practiceSeed(newId(), plan, work), KINDS);
    this.part('again').setAttribute('href', `?skill=${choice}`);
    return keyed(
      round,
      html`<h2 tabindex="-1">${t(mixed ? 'next-step-mixed-round' : `skill-${choice}`)}</h2>
        <oware-exercise
          data-activity="practice"
          data-source=${mixed ? 'mix' : 'practice'}
          .round=${round}
        ></oware-exercise>`,
    );
  }

  private finish(results: Results): void {
    const { work } = this.logbook;
    const before = work.filter(({ order }) => order <= this.since);
    const gains = gainsBetween(before, work);
    const standings = courseOnPage().map((stop) => standingAt(work, stop));
    render(roundEndTemplate({ results, gains, standings }, t), this.part('end'));
    this.page.dataset.view = 'end';
    this.bringIntoView();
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
