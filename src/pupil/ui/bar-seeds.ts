import { html, nothing } from 'lit';
import type { Results } from '../../exercises/model/round.ts';
import { range } from '../../shared/lists.ts';
import { drawIn } from '../../shared/ui/light-element.ts';
import { t } from '../../shared/ui/words.ts';

/** Draws the bar's row: a seed for each thing that is done, and a ring round the one in hand. */
export function showSeeds(sown: readonly boolean[], current: number, label: string): void {
  const place = document.querySelector<HTMLElement>('.bar-seeds');
  const seeds = sown.map(
    (isSown, index) =>
      html`<i ?data-sown=${isSown} aria-current=${index === current ? 'step' : nothing}></i>`,
  );
  if (place)
    drawIn(place, html`<span class="step-seeds" role="img" aria-label=${label}>${seeds}</span>`);
}

export function showQuestionSeeds({ length: done }: Results, of: number): void {
  const sown = range(1, of).map((number) => number <= done);
  showSeeds(sown, done, t('card-progress', { done, of }));
}
