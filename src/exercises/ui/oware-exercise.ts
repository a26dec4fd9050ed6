import './pad.ts';
import type { PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Actor, createActor } from 'xstate';
import { ignoreDoubleTaps } from '../../shared/ui/double-taps.ts';
import { announce } from '../../shared/ui/events.ts';
import { clockWaitingForSpeech } from '../../shared/ui/speech.ts';
import { t } from '../../shared/ui/words.ts';
import type { MoveFrame } from '../model/guide/frame.ts';
import { frameOf } from '../model/guide/machine.ts';
import type { Exercise } from '../model/kind.ts';
import { exerciseMachine } from '../model/machine.ts';
import type { Results, Round } from '../model/round.ts';
import { CardHost } from './card-host.ts';
import { exerciseParts } from './exercise-parts.ts';
import type { CardParts } from './parts.ts';

/** Plays a round of questions of any kinds. */
@customElement('oware-exercise')
export class OwareExercise extends CardHost {
  @property({ attribute: false }) round?: Round;
  /** The questions finished before this round was opened. */
  @property({ attribute: false }) results: Results = [];
  private actor?: Actor<typeof exerciseMachine>;

  constructor() {
    super();
    ignoreDoubleTaps(this);
  }

  /** The question on screen. */
  get exercise(): Exercise | undefined {
    return this.actor?.getSnapshot().context.exercise;
  }

  /** What is on screen while a move is being walked through. */
  get moment(): MoveFrame | undefined {
    const guide = this.actor?.getSnapshot().children.guide;
    return guide && frameOf(guide.getSnapshot().context);
  }

  /** Goes to the question after the first `done`, unless it is there already. */
  resume(done: number): void {
    const finished = this.actor?.getSnapshot().context.results ?? this.results;
    if (done !== finished.length) this.results = Array<'helped'>(done).fill('helped');
  }

  protected override prepare(changed: PropertyValues<this>): void {
    if (this.round && (changed.has('round') || changed.has('results'))) this.start(this.round);
  }

  private start(round: Round): void {
    const { you, results } = this;
    this.actor?.stop();
    this.actor = createActor(exerciseMachine, {
      input: { round, you, results },
      clock: clockWaitingForSpeech,
    });
    let wasOver = results.length >= round.length;
    this.actor.subscribe((state) => {
      const over = state.matches('finished');
      if (over && !wasOver) announce(this, 'oware-finished', state.context.results);
      wasOver = over;
      this.toggleAttribute('data-done', over);
      this.toggleAttribute('data-asking', state.matches('asking'));
      this.requestUpdate();
    });
    this.actor.on('attempt', ({ attempt }) => announce(this, 'oware-attempt', attempt));
    this.actor.on('progress', ({ results: { length: done } }) =>
      announce(this, 'oware-progress', { done, of: round.length }),
    );
    this.actor.start();
  }

  protected override describe(): CardParts | undefined {
    return this.actor && exerciseParts(this.actor.getSnapshot(), this.actor.send, t);
  }
}
