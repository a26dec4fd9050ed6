import '../../../exercises/ui/hands/oware-hands.ts';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Exercise } from '../../../exercises/model/kind.ts';
import type { Round } from '../../../exercises/model/round.ts';
import { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Result } from '../../../shared/result.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import type { QuestionSet } from '../model/question-set.ts';
import { fetchSetPart, partsOfSet, posedSet } from './later-sets.ts';

/** What differs from one page to another. The element itself stores nothing. */
interface SetHost {
  /** Gives the card its round, and joins it to whatever keeps the child's place. */
  begin(card: OwareExercise, round: Round, set: QuestionSet): void;
  /** What follows the reason why there is nothing to play. */
  readonly waysOn?: TemplateResult;
}

/** Plays a set, each question until it is right. */
@customElement('oware-set')
export class OwareSet extends FocusKeeper {
  private readonly arrivals = new Arrivals(fetchSetPart, () => this.requestUpdate());
  private opened?: { link: Result<QuestionSet, Phrase>; host: SetHost };
  private card?: OwareExercise;
  private exercises?: Result<Exercise[], Phrase>;

  open(link: Result<QuestionSet, Phrase>, host: SetHost): void {
    this.opened = { link, host };
    this.requestUpdate();
  }

  protected override render(): TemplateResult | undefined {
    if (!this.opened) return undefined;
    const { link, host } = this.opened;
    if (!link.ok) return faultTemplate(link.error, host);
    const { title, questions } = link.value;
    return html`<h2>
        ${title ? verbatim(title) : t('set-untitled', { questions: questions.length })}
      </h2>
      ${this.arrivals.standIn(partsOfSet(link.value)) ?? this.questions(link.value, host)}`;
  }

  private questions(set: QuestionSet, host: SetHost): OwareExercise | TemplateResult {
    this.exercises ??= posedSet(set);
    if (!this.exercises.ok) return faultTemplate(this.exercises.error, host);
    return (this.card ??= cardFor(this.exercises.value, set, host));
  }
}

const faultTemplate = (fault: Phrase, { waysOn }: SetHost): TemplateResult =>
  html`<div class="set-fault">
    <p class="note slip" role="alert">${t(fault)}</p>
    ${waysOn}
  </div>`;

function cardFor(exercises: Exercise[], set: QuestionSet, host: SetHost): OwareExercise {
  const card = new OwareExercise();
  card.tabIndex = -1;
  card.dataset.focusFallback = '';
  host.begin(
    card,
    { length: exercises.length, deal: ({ length }) => itemAt(exercises, length) },
    set,
  );
  return card;
}
