import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { letterOf } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { segments } from '../../../shared/ui/segments.ts';
import { frameOf, mayStop } from '../model/context.ts';
import { type Pace, PACES } from '../model/frames.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import { capturedBy, housesPlayed, type Match, rewound } from '../model/match.ts';
import { presetOf } from '../model/presets.ts';
import { whoIs } from '../model/telling.ts';
import { sidesOf } from './note.ts';
import { errandButton, type Handles } from './tools.ts';

function movesTemplate(match: Match, t: Translate): TemplateResult {
  if (housesPlayed(match).length === 0) {
    return html`<div class="move-list"><p class="muted">${t('play-no-moves')}</p></div>`;
  }
  return html`<div class="move-list" tabindex="0" role="group" aria-label=${t('play-moves')}>
    <ol>
      ${housesPlayed(match).map((house, index) => {
        const captured = capturedBy(match, index);
        const { turn } = itemAt(match.games, index).position;
        const values = { ...whoIs(match.terms, turn), from: letterOf(house), captured };
        return html`<li class=${turn === sidesOf(match)[0] ? 'near' : 'far'}>
          <span aria-hidden="true" translate="no"
            >${letterOf(house)}${captured ? html`<b>+${captured}</b>` : ''}</span
          >
          <span class="visually-hidden">${t('play-listed', values)}</span>
        </li>`;
      })}
    </ol>
  </div>`;
}

const paceTemplate = (pace: Pace, { send }: Handles, t: Translate): TemplateResult =>
  html`<fieldset>
    <legend>${t('play-pace')}</legend>
    <div class="segmented">
      ${segments({
        name: 'pace',
        options: Object.keys(PACES) as Pace[],
        chosen: pace,
        label: (option) => t(`play-pace-${option}`),
        choose: (option) => send({ type: 'prefer', preferences: { pace: option } }),
      })}
    </div>
  </fieldset>`;

/** What stands beside the board, or else in the menu: preferences, the moves so far and the rules in force. */
export function panelTemplate(
  state: MatchSnapshot,
  handles: Handles,
  t: Translate,
): TemplateResult {
  const { context } = state;
  const { match, pace, counting, record } = context;
  // A move is listed once it has been shown, or its capture would give the answer away.
  const listed = match.turns.length - (frameOf(context) ? 1 : 0);
  const toggle = (): void => handles.send({ type: 'prefer', preferences: { counting: !counting } });
  const stop = { name: 'agree', label: t('play-stop'), off: !state.can({ type: 'stop' }) };
  return html`${errandButton('new', handles, t)}
    <label class="choice counting" ?hidden=${record !== undefined}>
      <input type="checkbox" ?checked=${counting} .checked=${counting} @change=${toggle} />
      <span
        ><b>${t('play-counting')}</b>
        <small
          >${t('play-counting-means')}
          ${match.terms.computer ? '' : t('play-counting-for-two')}</small
        ></span
      >
    </label>
    ${paceTemplate(pace, handles, t)}
    <b class="moves-heading">${t('play-moves')}</b>
    ${guard([match, listed], () => movesTemplate(rewound(match, listed), t))}
    <p class="rules-in-force">
      <b>${t(`play-preset-${presetOf(match.terms) ?? 'own'}`)}</b>
      ${t('play-rules', {
        finish: match.terms.rules.finish,
        feeding: String(match.terms.rules.feeding),
        slam: match.terms.rules.grandSlam,
      })}
    </p>
    ${!record && (mayStop(context) || !match.terms.computer) ? control(stop, () => handles.send({ type: 'stop' })) : ''}`;
}
