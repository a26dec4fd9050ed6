import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { nextGo, roundBegun } from '../../../exercises/model/round-state.ts';
import { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { keepRound } from '../../../pupil/ui/kept-cards.ts';
import { formatPosition, type Game, letterOf, ownerOf } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { control } from '../../../shared/ui/controls.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { puzzleRound, reviewPuzzle } from '../../puzzles/index.ts';
import type { Match } from '../model/match.ts';
import type { TurningPoint } from '../model/opponent/turning-points.ts';
import { whoIs } from '../model/telling.ts';

/** The moments that mattered in a game, one after another, each as a puzzle to try again. */
@customElement('oware-review')
export class OwareReview extends LightElement {
  /** There is at least one. */
  @property({ attribute: false }) points!: readonly TurningPoint[];
  @property({ attribute: false }) match!: Match;
  /** Goes back to the game. */
  @property({ attribute: false }) leave!: () => void;
  @state() private rank = 0;
  private card?: OwareExercise;

  /** The game at the moment on screen. */
  get game(): Game {
    return itemAt(this.match.games, itemAt(this.points, this.rank).index);
  }

  private get isLast(): boolean {
    return this.rank === this.points.length - 1;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('rank')) this.card = this.cardFor(itemAt(this.points, this.rank));
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('rank')) this.querySelector<HTMLElement>('.words p')?.focus();
  }

  private cardFor({ index, played, rated }: TurningPoint): OwareExercise {
    const game = itemAt(this.match.games, index);
    const round = puzzleRound(reviewPuzzle(game, rated));
    const card = Object.assign(new OwareExercise(), { you: ownerOf(played), onward: this.leave });
    // After the last moment, its card is left to be enjoyed.
    card.addEventListener('oware-finished', () => this.isLast || this.rank++);
    // As in the game itself, two people's answers are nobody's.
    if (!this.match.terms.computer) {
      card.addEventListener('oware-attempt', (event) => event.stopPropagation());
    }
    keepRound(card, `review ${formatPosition(game.position)}`, round, (stored = roundBegun()) =>
      stored.results.length > 0 ? nextGo(round, stored) : stored,
    );
    return card;
  }

  protected override render(): TemplateResult {
    const { index, found, played } = itemAt(this.points, this.rank);
    const values = { ...whoIs(this.match.terms, ownerOf(played)), letter: letterOf(played) };
    const skip = { name: 'skip', label: t('play-moment-next'), off: this.isLast };
    return html`<h2 class="visually-hidden">${t('play-review')}</h2>
      <div class="words">
        ${control({ name: 'leave', label: t('play-do-own'), icon: 'no', terse: true }, this.leave)}
        <p tabindex="-1">
          <b>${t('play-moment', { number: index + 1 })}</b>
          ${t(found ? 'play-moment-found' : 'play-moment-missed', values)}
        </p>
        ${control({ ...skip, icon: 'forward', terse: true }, () => this.rank++)}
      </div>
      ${this.card}`;
  }
}
