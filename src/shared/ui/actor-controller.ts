import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  type Actor,
  type ActorOptions,
  type AnyStateMachine,
  createActor,
  type EventFromLogic,
  type InputFrom,
  type SnapshotFrom,
} from 'xstate';

interface Options<Machine extends AnyStateMachine> {
  readonly clock?: ActorOptions<Machine>['clock'];
  /** Given each new actor before it starts. */
  listen?(actor: Actor<Machine>): void;
  /** The input that goes on from a state, for a host that was taken off the page and put back. */
  resume(stopped: SnapshotFrom<Machine>): InputFrom<Machine>;
}

/** Runs a machine for a Lit element, which it redraws at each step. Off the page, nothing runs. */
export class ActorController<Machine extends AnyStateMachine> implements ReactiveController {
  private readonly host: ReactiveControllerHost & Node;
  private readonly machine: Machine;
  private readonly options: Options<Machine>;
  private actor?: Actor<Machine>;
  private isRunning = false;

  constructor(host: ReactiveControllerHost & Node, machine: Machine, options: Options<Machine>) {
    this.host = host;
    this.machine = machine;
    this.options = options;
    host.addController(this);
  }

  /** Undefined until the first `start`. */
  get snapshot(): SnapshotFrom<Machine> | undefined {
    return this.actor?.getSnapshot();
  }

  /** For a host that starts its machine as it is made. */
  get current(): SnapshotFrom<Machine> {
    if (!this.actor) throw new Error(`The machine ${this.machine.id} has not been started`);
    return this.actor.getSnapshot();
  }

  readonly send = (event: EventFromLogic<Machine>): void => {
    if (this.isRunning) this.actor?.send(event);
  };

  /** Starts afresh, in place of whatever was running. */
  start(input: InputFrom<Machine>): void {
    this.stop();
    const { clock, listen } = this.options;
    this.actor = createActor<AnyStateMachine>(this.machine, {
      input,
      ...(clock && { clock }),
    }) as Actor<Machine>;
    if (!this.host.isConnected) return;
    this.actor.subscribe(() => this.host.requestUpdate());
    listen?.(this.actor);
    this.isRunning = true;
    this.actor.start();
  }

  hostConnected(): void {
    const { snapshot } = this;
    if (snapshot && !this.isRunning) this.start(this.options.resume(snapshot));
  }

  hostDisconnected(): void {
    this.stop();
  }

  private stop(): void {
    if (this.isRunning) this.actor?.stop();
    this.isRunning = false;
  }
}
