import { html, type TemplateResult } from 'lit';
import type { Results } from '../../../exercises/model/round.ts';
import type { Standing } from '../../../pupil/model/path.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import type { Gain } from '../model/practice.ts';

export interface RoundEnd {
  readonly results: Results;
  readonly gains: readonly Gain[];
  /** One for each stop on the path. */
  readonly standings: readonly Standing[];
  /** Today's round ends in a puzzle, for a child who knows enough of the game. */
  readonly hasPuzzle: boolean;
}

export function roundEndTemplate(
  { results, gains, standings, hasPuzzle }: RoundEnd,
  t: Translate,
): TemplateResult {
  const alone = results.filter((result) => result === 'alone').length;
  const stars = standings.filter((standing) => standing === 'mastered').length;
  return html`<h2 tabindex="-1">${t('practice-finished')}</h2>
    <div class="round-seeds" aria-hidden="true">
      ${results.map((result) => html`<i data-result=${result}></i>`)}
    </div>
    <p>${t('practice-tally', { alone, of: results.length })}</p>
    ${gains.map(
      ({ skill, won, level }) =>
        html`<p class="round-gain" data-won=${won}>
          ${t(`practice-new-${won}`, { skill: t(`skill-${skill}`), level })}
        </p>`,
    )}
    <div class="round-path" aria-hidden="true">
      ${standings.map((standing) => html`<i data-state=${standing}></i>`)}
    </div>
    <p class="muted">${t('practice-stars', { stars, of: standings.length })}</p>
    ${hasPuzzle ? html`<a class="button primary" href="puzzles.html#next">${t('practice-puzzle')}${icon('next')}</a>` : ''}`;
}
