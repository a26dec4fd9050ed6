import './pad.ts';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Actor } from 'xstate';
import { ActorController } from '../../shared/ui/actor-controller.ts';
import { ignoreDoubleTaps } from '../../shared/ui/double-taps.ts';
import { announce } from '../../shared/ui/events.ts';
import { newId } from '../../shared/ui/new-id.ts';
import { isOneScreen } from '../../shared/ui/one-screen.ts';
import { clockWaitingForSpeech } from '../../shared/ui/speech.ts';
import { t } from '../../shared/ui/words.ts';
import type { MoveFrame } from '../model/guide/frame.ts';
import { frameOf } from '../model/guide/machine.ts';
import type { Exercise } from '../model/kind.ts';
import { exerciseMachine } from '../model/machine.ts';
import type { Results, Round } from '../model/round.ts';
import { nextGo, roundBegun, type RoundState } from '../model/round-state.ts';
import { CardHost } from './card-host.ts';
import { exerciseParts, finishedParts } from './exercise-parts.ts';
import type { CardParts } from './parts.ts';
import { workExample } from './worked-example.ts';

/** Plays a round of questions of any kinds. A page that asks any by hand also imports `<oware-hands>`. */
@customElement('oware-exercise')
export class OwareExercise extends CardHost {
  @property({ attribute: false }) round?: Round;
  /** The questions finished before this round was opened. */
  @property({ attribute: false }) results: Results = [];
  /** Setting it takes the round up from there, whatever is on screen. */
  @property({ attribute: false, hasChanged: () => true }) opening?: RoundState;
  /** Something else to do, once the round is finished. */
  @property({ attribute: false }) offer?: TemplateResult;
  /** One more small button, while a question waits for its answer. */
  @property({ attribute: false }) aside?: TemplateResult;
  private readonly actor = new ActorController(this, exerciseMachine, {
    clock: clockWaitingForSpeech,
    listen: (actor) => this.listen(actor),
    resume: ({ context: { round, state, you } }) => ({ round: this.round ?? round, state, you }),
  });

  constructor() {
    super();
    ignoreDoubleTaps(this);
  }

  /** The question on screen. */
  get exercise(): Exercise | undefined {
    return this.actor.snapshot?.context.exercise;
  }

  /** What is on screen while a move is being walked through. */
  get moment(): MoveFrame | undefined {
    const guide = this.actor.snapshot?.children.guide;
    return guide && frameOf(guide.getSnapshot().context);
  }

  /** What has been done so far. */
  get state(): RoundState {
    return this.actor.snapshot?.context.state ?? roundBegun(this.results);
  }

  /** Goes to the question after the first `done`, unless it is there already. */
  resume(done: number): void {
    if (done !== this.state.results.length) this.results = Array<'helped'>(done).fill('helped');
  }

  protected override get isReady(): boolean {
    return this.round !== undefined;
  }

  protected override prepare(changed: PropertyValues<this>): void {
    if (changed.has('opening') && this.opening) return this.start(this.opening);
    if (changed.get('round')) this.name = newId();
    if (changed.has('round') || changed.has('results')) this.start(roundBegun(this.results));
  }

  private start(state: RoundState): void {
    const { round, you } = this;
    if (round) this.actor.start({ round, you, state });
  }

  private restart(round: Round): void {
    this.start(nextGo(round, this.state));
    announce(this, 'oware-state', undefined);
  }

  private listen(actor: Actor<typeof exerciseMachine>): void {
    const { round } = actor.getSnapshot().context;
    const { length } = round;
    const wasOver = actor.getSnapshot().matches('finished');
    let { state } = actor.getSnapshot().context;
    // With the same questions again, a later go is still the same question.
    const go = round.anew || round.tries ? state.go : 0;
    actor.subscribe((snapshot) => {
      const over = snapshot.matches('finished');
      this.toggleAttribute('data-done', over);
      this.toggleAttribute('data-asking', snapshot.matches('asking'));
      if (snapshot.context.state !== state) announce(this, 'oware-state', undefined);
      ({ state } = snapshot.context);
      if (over && !wasOver) announce(this, 'oware-finished', state.results);
    });
    actor.on('attempt', ({ attempt, number }) =>
      announce(this, 'oware-attempt', { ...attempt, question: `${this.name} ${go} ${number}` }),
    );
    actor.on('progress', ({ results }) =>
      announce(this, 'oware-progress', { done: results.length, of: length }),
    );
  }

  /** Where another question of the kind can be dealt, the ghost hand does that one. */
  protected override showMe(): void {
    const { snapshot } = this.actor;
    const twin =
      snapshot?.matches('asking') && snapshot.context.round.again?.(snapshot.context.exercise);
    if (twin && isOneScreen()) void workExample(this, twin);
    else super.showMe();
  }

  protected override describe(): CardParts | undefined {
    const { snapshot, send } = this.actor;
    if (!snapshot?.matches('finished'))
      return snapshot && exerciseParts(snapshot, send, t, this.aside);
    const parts = finishedParts(
      snapshot,
      () => this.restart(snapshot.context.round),
      this.onward,
      t,
    );
    return { ...parts, tray: this.offer };
  }
}
