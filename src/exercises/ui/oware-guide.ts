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
import { guideBegun, type GuideState } from '../model/guide/state.ts';
import type { GuidedMove, Mode } from '../model/showing.ts';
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
  /** Setting it takes the move up from there, whatever is on screen. */
  @property({ attribute: false, hasChanged: () => true }) opening?: GuideState;
  private current = guideBegun('watch');
  private readonly actor = new ActorController(this, guideMachine, {
    clock: clockWaitingForSpeech,
    listen: (actor) => this.listen(actor),
    resume: ({ context: { move, you, speed } }) => ({ move, you, speed, from: this.current }),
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

  /** What has been done so far. */
  get state(): GuideState {
    return this.current;
  }

  /** Gives the move its tick, or takes it away. */
  resume(done: number): void {
    this.current = { ...this.current, isDone: done > 0 };
    this.toggleAttribute('data-done', done > 0);
  }

  protected override get isReady(): boolean {
    return this.move !== undefined;
  }

  protected override prepare(changed: PropertyValues<this>): void {
    const { move, opening, current } = this;
    if (changed.has('opening') && opening) this.start(opening);
    else if (changed.has('move') && move)
      this.start(guideBegun(move.mode, current.isDone, current.go + 1));
  }

  private start(from: GuideState): void {
    const { move, you } = this;
    if (!move) return;
    this.current = { ...from, mode: this.modes ? from.mode : move.mode };
    this.toggleAttribute('data-done', from.isDone);
    const speed = this.actor.snapshot?.context.speed;
    this.actor.start({ move: { ...move, mode: this.current.mode }, you, speed, from });
  }

  private change(state: GuideState): void {
    if (JSON.stringify(state) === JSON.stringify(this.current)) return;
    this.current = state;
    announce(this, 'oware-state', undefined);
  }

  private listen(actor: Actor<typeof guideMachine>): void {
    // A move that is watched holds nothing to go back to.
    actor.subscribe(({ context: { move, cursor, guess, helped, finished } }) => {
      if (move.mode !== 'watch' && !finished)
        this.change({ ...this.current, cursor, guess, helped });
    });
    actor.on('slipped', ({ slip }) => this.report({ result: 'wrong', slip }));
    actor.on('finished', ({ helped }) => {
      const { mode, go } = this.current;
      if (mode !== 'watch') this.report({ result: helped ? 'helped' : 'alone' });
      this.toggleAttribute('data-done', true);
      this.change(guideBegun(mode, true, go + 1));
      announce(this, 'oware-progress', { done: 1, of: 1 });
    });
  }

  private report(outcome: Pick<Attempt, 'result' | 'slip'>): void {
    const { skill } = this;
    if (!skill) return;
    const question = `${this.name} ${this.current.go}`;
    announce(this, 'oware-attempt', { skill, kind: 'guided-move', level: 1, question, ...outcome });
  }

  private switchTo(mode: Mode): void {
    this.change(guideBegun(mode, this.current.isDone, this.current.go + 1));
    this.start(this.current);
  }

  protected override describe(): CardParts | undefined {
    const { snapshot, send } = this.actor;
    return snapshot && guideParts(snapshot, send, this.onward, t);
  }

  protected override render(): TemplateResult {
    const modes =
      this.modes && modesTemplate(this.id, this.current.mode, t, (mode) => this.switchTo(mode));
    return html`${modes || ''}${super.render()}`;
  }
}
