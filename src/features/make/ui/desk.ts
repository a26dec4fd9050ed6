import type { ReactiveController, ReactiveControllerHost, TemplateResult } from 'lit';
import type { Exercise } from '../../../exercises/model/kind.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Result } from '../../../shared/result.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { KeptSets } from '../../record/index.ts';
import {
  EMPTY_SET,
  exerciseOf,
  fetchSetPart,
  type QuestionSet,
  type SetPart,
  type SetQuestion,
} from '../../sets/index.ts';
import { addressOf, visitAt } from '../model/address.ts';
import { upToDate } from '../model/editing.ts';
import type { MakerTask, MakerVisit } from '../model/visit.ts';

const visitHere = (): MakerVisit =>
  (history.state as MakerVisit | null) ?? {
    ...visitAt(location.search, location.hash),
    isFirst: history.length === 1,
  };

/** What every screen works on: the visit in the browser's history, and the sets on the device. */
export class Desk implements ReactiveController {
  visit = visitHere();
  /** The selector of what should have the focus once the screen is drawn. */
  focus?: string;
  private readonly host: ReactiveControllerHost;
  private readonly arrivals: Arrivals<SetPart>;
  private keptSets?: KeptSets;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    this.arrivals = new Arrivals(fetchSetPart, () => host.requestUpdate());
    host.addController(this);
    addEventListener('popstate', () => this.arriveAt(visitHere()));
  }

  /** Opened only when asked for, which a child's screens never do. */
  get kept(): KeptSets {
    return (this.keptSets ??= new KeptSets(this.host, () => this.visit.inHand?.id));
  }

  get set(): QuestionSet {
    return this.visit.inHand?.set ?? EMPTY_SET;
  }

  hostUpdate(): void {
    const { inHand } = this.visit;
    const now = inHand && upToDate(inHand, this.kept.all);
    if (now === inHand) return;
    this.visit = { ...this.visit, inHand: now };
    this.note('replaceState');
  }

  /** What to draw until these skills' kinds have arrived. */
  standIn(skills: readonly Skill[]): TemplateResult | undefined {
    return this.arrivals.standIn(['posing', ...skills]);
  }

  pose(question: SetQuestion): Result<Exercise, Phrase> {
    return exerciseOf(question, this.set.edition, kindsOnPage);
  }

  /** Opens another screen, from which Back returns to this one. */
  go(task: MakerTask, more?: Partial<MakerVisit>): void {
    history.replaceState(this.visit, '');
    this.arriveAt({ ...this.visit, task, isFirst: false, ...more });
    this.note('pushState');
  }

  /** Changes what is on screen, with no way back. */
  amend(task: MakerTask, more?: Partial<MakerVisit>): void {
    if (task.is !== this.visit.task.is) this.focus = 'h2';
    this.visit = { ...this.visit, task, ...more };
    this.note('replaceState');
    this.host.requestUpdate();
  }

  /** Keeps an edited set on the device, and shows it. */
  edit(set: QuestionSet, task: MakerTask<'set'>, id = this.visit.inHand?.id ?? newId()): void {
    this.amend(task, { inHand: { id, set, editedAt: Date.now() }, changing: undefined });
    void this.kept.keep(id, set);
  }

  showSet(): void {
    this.go({ is: 'set' }, { changing: undefined });
  }

  showSets(): void {
    this.go({ is: 'sets' }, { inHand: undefined, changing: undefined });
  }

  back(): void {
    if (!this.visit.isFirst) history.back();
    else if (this.visit.forFriend) location.assign('index.html');
    else this.showSets();
  }

  private arriveAt(visit: MakerVisit): void {
    this.visit = visit;
    this.focus = 'h2';
    this.arrivals.forgetFailure();
    this.host.requestUpdate();
  }

  private note(way: 'pushState' | 'replaceState'): void {
    try {
      history[way](this.visit, '', location.pathname + addressOf(this.visit));
    } catch (error) {
      // Safari refuses more than a hundred in a short while. The next one catches up.
      console.info(error);
    }
  }
}
