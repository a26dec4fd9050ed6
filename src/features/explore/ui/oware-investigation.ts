import '../../../exercises/ui/hands/oware-hands.ts';
import type { PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Actor } from 'xstate';
import { CardHost } from '../../../exercises/ui/card-host.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { showSeeds } from '../../../pupil/ui/bar-seeds.ts';
import { range } from '../../../shared/lists.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { ignoreDoubleTaps } from '../../../shared/ui/double-taps.ts';
import { announce } from '../../../shared/ui/events.ts';
import { clockWaitingForSpeech } from '../../../shared/ui/speech.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Investigation } from '../model/investigation.ts';
import { investigationMachine, type InvestigationSnapshot } from '../model/machine.ts';
import { type Findings, unbegun } from '../model/progress.ts';
import { flyingFinds } from './flying.ts';
import { investigationParts } from './parts.ts';

const STEPS = ['hunting', 'full', 'why', 'reason', 'end'] as const;

const stepOf = (state: InvestigationSnapshot): (typeof STEPS)[number] =>
  STEPS.find((step) => state.matches(step)) ?? 'hunting';

/** A seed for each hunt, one for the question and one for the reason. */
function showSteps(state: InvestigationSnapshot): void {
  const { hunts, hunt } = state.context;
  const afterHunts = STEPS.indexOf(stepOf(state)) - STEPS.indexOf('why');
  const current = afterHunts < 0 ? hunts.indexOf(hunt) : hunts.length + afterHunts;
  const [done, of] = [current + Number(state.matches('full')), hunts.length + 2];
  const sown = range(1, of).map((step) => step <= done);
  showSeeds(sown, current, t('card-progress', { done, of }));
}

/** Runs any investigation. It reports no attempt, so it moves no skill's level. */
@customElement('oware-investigation')
export class OwareInvestigation extends CardHost {
  @property({ attribute: false }) investigation?: Investigation;
  /** The one that its end offers. */
  @property({ attribute: false }) next?: Investigation;
  /** Setting it takes the investigation up from there, whatever is on screen. */
  @property({ attribute: false, hasChanged: () => true }) opening?: Findings;
  private readonly actor = new ActorController(this, investigationMachine, {
    clock: clockWaitingForSpeech,
    listen: (actor) => this.listen(actor),
    resume: ({ context }) => context,
  });

  constructor() {
    super();
    ignoreDoubleTaps(this, '[data-step=hunting] [data-place]');
  }

  get state(): Findings {
    return this.actor.snapshot?.context.findings ?? unbegun();
  }

  private listen(actor: Actor<typeof investigationMachine>): void {
    let { findings } = actor.getSnapshot().context;
    actor.subscribe(({ context }) => {
      const isNews = context.findings !== findings;
      ({ findings } = context);
      if (isNews) announce(this, 'oware-state', undefined);
    });
  }

  protected override prepare(changed: PropertyValues<this>): void {
    const { investigation, opening: findings } = this;
    if (investigation && findings && changed.has('opening')) {
      this.actor.start({ investigation, findings });
    }
  }

  protected override describe(): CardParts | undefined {
    const { snapshot, send } = this.actor;
    return snapshot && investigationParts(snapshot, send, this, t);
  }

  protected override update(changed: PropertyValues): void {
    const { current } = this.actor;
    flyingFinds(this, () => {
      this.dataset.step = stepOf(current);
      this.toggleAttribute('data-asking', current.matches({ hunting: 'working' }));
      super.update(changed);
    });
    showSteps(current);
  }
}
