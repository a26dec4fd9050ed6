import { html, type TemplateResult } from 'lit';
import type { Results } from '../../../exercises/model/round.ts';
import type { Unit } from '../../../exercises/model/units.ts';
import type { Headway } from '../../../pupil/model/path.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Gain } from '../model/practice.ts';

export interface RoundEnd {
  readonly results: Results;
  readonly gains: readonly Gain[];
  /** The unit of a new star, or else of the round. */
  readonly unit: Unit;
  /** One for each lesson of that unit. */
  readonly headways: readonly Headway[];
}

/** As many as fit the screen. The list of skills shows them all. */
const MOST_GAINS = 2;

export function roundEndTemplate(
  { results, gains, unit, headways }: RoundEnd,
  t: Translate,
): TemplateResult {
  const alone = results.filter((result) => result === 'alone').length;
  const stars = headways.filter((headway) => headway === 'mastered').length;
  const starsFirst = [...gains].sort((a, b) => +(b.won === 'star') - +(a.won === 'star'));
  return html`<h2 class="said" tabindex="-1">${t('practice-finished')}</h2>
    <div class="round-seeds" aria-hidden="true">
      ${results.map((result) => html`<i data-result=${result}></i>`)}
    </div>
    <p class="said">${t('practice-tally', { alone, of: results.length })}</p>
    ${starsFirst
      .slice(0, MOST_GAINS)
      .map(
        ({ skill, won, level }) =>
          html`<p class="round-gain said" data-won=${won}>
            ${t(`practice-new-${won}`, { skill: t(`skill-${skill}`), level })}
          </p>`,
      )}
    <p class="muted">
      ${t(stars > 0 ? 'practice-stars' : 'practice-no-stars', { unit: t(`unit-${unit}`), stars, of: headways.length })}
    </p>
    <div class="round-path headway" aria-hidden="true">
      ${headways.map((headway) => html`<i data-state=${headway}></i>`)}
    </div>`;
}
