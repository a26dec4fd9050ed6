import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { nextGo, roundBegun } from '../../../exercises/model/round-state.ts';
import { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { keepRound } from '../../../pupil/ui/kept-cards.ts';
import { formatPosition, letterOf, ownerOf } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { puzzleRound, reviewPuzzle } from '../../puzzles/index.ts';
import type { MatchContext } from '../model/context.ts';
import type { Match } from '../model/match.ts';
import type { TurningPoint } from '../model/opponent/turning-points.ts';
import { whoIs } from '../model/telling.ts';

/** The moments that mattered in a game, each as a puzzle to try again. */
@customElement('oware-review')
export class OwareReview extends LightElement {
  @property({ attribute: false }) points: MatchContext['review'];
  @property({ attribute: false }) match!: Match;
  @state() private chosen = 0;
  @state() private solved: readonly number[] = [];
  private card?: OwareExercise;

  override focus(): void {
    this.querySelector('h2')?.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('points') && !changed.has('chosen')) return;
    const point = this.points?.[this.chosen];
    this.card = point && this.cardFor(point);
  }

  private cardFor({ index, played, rated }: TurningPoint): OwareExercise {
    const game = itemAt(this.match.games, index);
    const round = puzzleRound(reviewPuzzle(game, rated));
    const card = Object.assign(new OwareExercise(), { you: ownerOf(played) });
    card.addEventListener('oware-progress', () => (this.solved = [...this.solved, this.chosen]));
    card.addEventListener('oware-finished', () => this.moveOn());
    // As in the game itself, two people's answers are nobody's.
    if (!this.match.terms.computer) {
      card.addEventListener('oware-attempt', (event) => event.stopPropagation());
    }
    keepRound(card, `review ${formatPosition(game.position)}`, round, (stored = roundBegun()) =>
      stored.results.length > 0 ? nextGo(round, stored) : stored,
    );
    return card;
  }

  /** After the last moment, its card is left to be enjoyed. */
  private moveOn(): void {
    const next = this.points?.findIndex((_, rank) => !this.solved.includes(rank)) ?? -1;
    if (next < 0) return;
    this.chosen = next;
    void this.updateComplete.then(() => this.focus());
  }

  private tab({ index }: TurningPoint, rank: number): TemplateResult {
    const solved = this.solved.includes(rank);
    return html`<button
      class="button ${solved ? 'solved' : ''}"
      aria-pressed=${rank === this.chosen}
      @click=${() => (this.chosen = rank)}
    >
      ${t('play-moment', { number: index + 1 })}
      <span class="visually-hidden">${solved ? t('play-moment-solved') : ''}</span>
    </button>`;
  }

  private puzzle({ found, played }: TurningPoint): TemplateResult {
    const turn = ownerOf(played);
    const who = whoIs(this.match.terms, turn);
    return html`<p aria-live="polite">
        ${t(found ? 'play-moment-found' : 'play-moment-missed', { ...who, letter: letterOf(played) })}
      </p>
      ${this.card}`;
  }

  protected override render(): TemplateResult {
    const { points } = this;
    const point = points?.[this.chosen];
    const without = points ? 'none' : points === null ? 'failed' : 'coming';
    return html`<h2 tabindex="-1">${t('play-review')}</h2>
      <div class="cluster">${points?.map((one, rank) => this.tab(one, rank))}</div>
      ${point ? this.puzzle(point) : html`<p>${t(`play-review-${without}`)}</p>`}`;
  }
}
