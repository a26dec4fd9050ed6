import '../../../exercises/ui/oware-exercise.ts';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from '../../../exercises/model/round.ts';
import { letterOf, ownerOf } from '../../../rules/index.ts';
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
  private round?: Round;

  override focus(): void {
    this.querySelector('h2')?.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('points') && !changed.has('chosen')) return;
    const point = this.points?.[this.chosen];
    this.round =
      point && puzzleRound(reviewPuzzle(itemAt(this.match.games, point.index), point.rated));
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
        ${t(found ? 'play-moment-found' : 'play-moment-missed', { who, letter: letterOf(played) })}
      </p>
      ${keyed(
        this.round,
        html`<oware-exercise
          .you=${turn}
          .round=${this.round}
          @oware-progress=${() => (this.solved = [...this.solved, this.chosen])}
        ></oware-exercise>`,
      )}`;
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
