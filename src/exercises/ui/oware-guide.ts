import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Actor } from 'xstate';
import { ActorController } from '../../shared/ui/actor-controller.ts';
import { ignoreDoubleTaps } from '../../shared/ui/double-taps.ts';
import { announce } from '../../shared/ui/events.ts';
import { clockWaitingForSpeech } from '../../shared/ui/speech.ts';
import { t } from '../../shared/ui/words.ts';
import type { Attempt } from '../model/attempt.ts';
import type { MoveFrame } from '../model/guide/frame.ts';
import { frameOf, guideMachine } from '../model/guide/machine.ts';
import type { GuidedMove } from '../model/showing.ts';
import type { Skill } from '../model/skills.ts';
import { CardHost } from './card-host.ts';
import { guideParts } from './guide-parts.ts';
import { modesTemplate } from './modes.ts';
import type { CardParts } from './parts.ts';

/** One move, to watch, to do or to predict. */
@customElement('oware-guide')
export class OwareGuide extends CardHost {
  @property({ attribute: false }) move?: GuidedMove;
  /** The skill that doing this move counts towards. Left out, no attempt is reported. */
  @property() skill?: Skill;
  /** Lets the learner switch between the three modes. */
  @property({ type: Boolean }) modes = false;
  private readonly actor = new ActorController(this, guideMachine, {
    clock: clockWaitingForSpeech,
    listen: (actor) => this.listen(actor),
    resume: ({ context: { move, you, speed } }) => ({ move, you, speed }),
  });

  constructor() {
    super();
    ignoreDoubleTaps(this);
  }

  /** What is on screen. */
  get moment(): MoveFrame | undefined {
    const { snapshot } = this.actor;
    return snapshot && frameOf(snapshot.context);
  }

  /** A move is short, so it starts again; only its tick is kept. */
  resume(done: number): void {
    this.toggleAttribute('data-done', done > 0);
  }

  protected override prepare(changed: PropertyValues<this>): void {
    if (this.move && changed.has('move')) this.start(this.move);
  }

  private start(move: GuidedMove): void {
    this.actor.start({ move, you: this.you, speed: this.actor.snapshot?.context.speed });
  }

  private listen(actor: Actor<typeof guideMachine>): void {
    const { move } = actor.getSnapshot().context;
    actor.on('slipped', ({ slip }) => this.report({ result: 'wrong', slip }));
    actor.on('finished', ({ helped }) => {
      if (move.mode !== 'watch') this.report({ result: helped ? 'helped' : 'alone' });
      this.resume(1);
      announce(this, 'oware-progress', { done: 1, of: 1 });
    });
  }

  private report(outcome: Pick<Attempt, 'result' | 'slip'>): void {
    const { skill } = this;
    if (skill)
      announce(this, 'oware-attempt', { skill, kind: 'guided-move', level: 1, ...outcome });
  }

  protected override describe(): CardParts | undefined {
    const { snapshot, send } = this.actor;
    return snapshot && guideParts(snapshot, send, t);
  }

  protected override render(): TemplateResult {
    const { move } = this;
    const modes =
      this.modes &&
      move &&
      modesTemplate(this.id, move.mode, t, (mode) => (this.move = { ...move, mode }));
    return html`${modes || ''}${super.render()}`;
  }
}
