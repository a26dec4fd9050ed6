import '../../../exercises/ui/hands/oware-hands.ts';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Actor } from 'xstate';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { runLaterScripts } from '../../../shared/ui/later.ts';
import { t } from '../../../shared/ui/words.ts';
import { queryOf } from '../model/address.ts';
import { queryOfDisplay, readDisplay } from '../model/display.ts';
import { stillExhibit } from '../model/exhibit.ts';
import { showMachine } from '../model/machine.ts';
import { isAtEnd, standing } from '../model/stepping.ts';
import { ClassScreen } from './class-screen.ts';
import { chooserOf, routineParts } from './routine-parts.ts';
import { numeralsButton } from './screen.ts';

const namesASet = (): boolean => new URLSearchParams(location.hash.slice(1)).has('made');

/** A board or an apparatus for the whole class to watch. Its address follows what is on show. */
@customElement('oware-show')
export class OwareShow extends ClassScreen {
  private readonly arrivals = new Arrivals(runLaterScripts, () => this.requestUpdate());
  private readonly actor = new ActorController(this, showMachine, {
    listen: (actor) => this.keepAddress(actor),
    resume: ({ context }) => context,
  });

  constructor() {
    super();
    this.actor.start(readDisplay(new URLSearchParams(location.search)));
    addEventListener('hashchange', () => this.requestUpdate());
    this.addEventListener('oware-pick', () => {
      if (!isAtEnd(this.actor.current.context)) void this.leaveForButtons();
    });
  }

  /** Only a change rewrites the address, so a faulty one stays there to be mended. */
  private keepAddress(actor: Actor<typeof showMachine>): void {
    let kept = queryOfDisplay(actor.getSnapshot().context);
    actor.subscribe(({ context }) => {
      const query = queryOfDisplay(context);
      if (query !== kept) history.replaceState(null, '', `?${query}`);
      kept = query;
    });
  }

  private makeLink(): TemplateResult {
    const { context } = this.actor.current;
    const exhibit = isAtEnd(context) ? stillExhibit(standing(context)) : context.exhibit;
    return html`<a class="button quiet" href="make.html?${queryOf(exhibit, true)}"
      >${t('show-make')}</a
    >`;
  }

  protected override render(): TemplateResult {
    if (namesASet()) return html`${this.arrivals.standIn(['show-set'])}`;
    const { current: show, send } = this.actor;
    const { notices, numerals, kit } = show.context;
    return html`${this.screen(routineParts(show, send, t), {
        notices,
        chooser: chooserOf(show, send, t),
        numerals: numeralsButton(numerals, () => send({ type: 'numerals' }), t),
      })}
      <p class="show-make">${kit ? '' : this.makeLink()}</p>`;
  }
}
