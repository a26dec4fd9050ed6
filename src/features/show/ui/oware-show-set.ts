import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result } from '../../../shared/result.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { t } from '../../../shared/ui/words.ts';
import { fetchSetPart, partsOfSet, posedSet, type QuestionSet } from '../../sets/index.ts';
import { questionNumbered } from '../model/display.ts';
import { questionIn, revealMachine } from '../model/reveal-machine.ts';
import { questionsOfSet } from '../model/set-questions.ts';
import { ClassScreen } from './class-screen.ts';
import { setParts } from './set-parts.ts';

const faultOf = (why: Phrase): TemplateResult =>
  html`<div class="show-fault">
    <p class="note slip" role="alert">${t(why)}</p>
    <a class="button" href="show.html">${t('show-plain-board')}</a>
  </div>`;

/** A set, question by question. Nothing is stored: the address holds the question's number. */
@customElement('oware-show-set')
export class OwareShowSet extends ClassScreen {
  @property({ attribute: false }) opened: Result<QuestionSet, Phrase> = fail(phrase('set-missing'));

  private readonly arrivals = new Arrivals(fetchSetPart, () => this.requestUpdate());
  private readonly actor = new ActorController(this, revealMachine, {
    listen: (actor) =>
      actor.subscribe(({ context }) => this.keepAddress(questionIn(context).inSet?.number)),
    resume: ({ context }) => context,
  });

  private keepAddress(number = 1): void {
    const query = number > 1 ? `?question=${number}` : '';
    if (query !== location.search)
      history.replaceState(null, '', location.pathname + query + location.hash);
  }

  /** Tells why it can't, if it can't. */
  private begin(set: QuestionSet): Phrase | undefined {
    const posed = posedSet(set);
    if (!posed.ok) return posed.error;
    const questions = questionsOfSet(posed.value);
    const given = new URLSearchParams(location.search).get('question') ?? '';
    const number = (questionNumbered(given, set.questions.length) ?? 0) + 1;
    this.actor.start({
      questions,
      at: questions.findIndex(({ inSet }) => inSet?.number === number),
    });
    return undefined;
  }

  protected override render(): TemplateResult {
    if (!this.opened.ok) return faultOf(this.opened.error);
    const set = this.opened.value;
    const standIn = this.arrivals.standIn(partsOfSet(set));
    if (standIn) return standIn;
    const fault = this.actor.snapshot ? undefined : this.begin(set);
    return fault
      ? faultOf(fault)
      : this.screen(setParts(set, this.actor.current, this.actor.send, t));
  }
}
