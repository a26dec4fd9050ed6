import '../../../board/ui/oware-board.ts';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { startGame } from '../../../rules/game.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { control } from '../../../shared/ui/controls.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { freePlayFrame, freePlayMachine } from '../model/free-play.ts';
import { freeTalkTemplate } from './free-talk.ts';

/** A board to touch: no lesson, no opponent and nothing recorded. */
@customElement('oware-free-board')
export class OwareFreeBoard extends LightElement {
  private readonly actor = new ActorController(this, freePlayMachine, {
    resume: ({ context }) => context.game,
  });

  constructor() {
    super();
    this.actor.start(startGame());
  }

  protected override render(): TemplateResult {
    const { current, send } = this.actor;
    const frame = freePlayFrame(current);
    const board = html`<oware-board
      .view=${frame.view}
      .pickable=${frame.view.ringed ?? false}
      @oware-pick=${({ detail }: OwareEvent<'oware-pick'>) => send({ type: 'tap', place: detail })}
    ></oware-board>`;
    const restart = control(
      { name: 'restart', label: t('home-restart'), icon: 'again', terse: true },
      () => this.actor.start(startGame()),
    );
    return html`${board}${freeTalkTemplate(frame, restart, t)}`;
  }
}
