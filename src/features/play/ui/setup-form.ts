import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type RuleSet, seedsIn, startPosition } from '../../../rules/index.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Terms } from '../model/match.ts';
import { STRENGTHS } from '../model/opponent/strengths.ts';
import { PRESET_IDS, presetOf, termsOf } from '../model/presets.ts';

type Change = (terms: Partial<Terms>) => void;

interface Group<T> {
  readonly name: string;
  readonly options: readonly T[];
  readonly chosen: T | undefined;
  label(option: T): unknown;
  choose(option: T): void;
}

const radios = <T>({ name, options, chosen, label, choose }: Group<T>): TemplateResult[] =>
  options.map(
    (option) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          value=${String(option)}
          .checked=${live(option === chosen)}
          @change=${() => choose(option)}
        />${label(option)}
      </label>`,
  );

/** Its legend is the message `play-setup-<name>`, and so by default are its labels. */
function segmented<T>(group: Omit<Group<T>, 'label'>, t: Translate, more?: string): TemplateResult {
  const id = `play-setup-${group.name}`;
  const label = (option: T): string =>
    typeof option === 'number' ? t(`${id}-number`, { number: option }) : t(`${id}-${option}`);
  return html`<fieldset>
    <legend>${t(id)}</legend>
    <div class="segmented">${radios({ ...group, label })}</div>
    ${more && html`<p class="muted" aria-live="polite">${more}</p>`}
  </fieldset>`;
}

function playerFields({ computer }: Terms, change: Change, t: Translate): TemplateResult {
  const rival = segmented(
    {
      name: 'rival',
      options: ['computer', 'friend'],
      chosen: computer ? 'computer' : 'friend',
      choose: (who) =>
        change({ computer: who === 'friend' ? undefined : { level: 1, side: 'north' } }),
    },
    t,
  );
  const levels =
    computer &&
    segmented(
      {
        name: 'level',
        options: STRENGTHS,
        chosen: computer.level,
        choose: (level) => change({ computer: { ...computer, level } }),
      },
      t,
      t(`play-level-${computer.level}`),
    );
  const sides =
    computer &&
    segmented(
      {
        name: 'computer',
        options: ['north', 'south'] as const,
        chosen: computer.side,
        choose: (side) => change({ computer: { ...computer, side } }),
      },
      t,
    );
  return html`${rival}${levels}${sides}`;
}

const presetFields = (terms: Terms, change: Change, t: Translate): TemplateResult =>
  html`<fieldset class="presets">
    <legend>${t('play-setup-game')}</legend>
    ${radios({
      name: 'preset',
      options: PRESET_IDS,
      chosen: presetOf(terms),
      label: (id) =>
        html`<span><b>${t(`play-preset-${id}`)}</b> <small>${t(`play-about-${id}`)}</small></span>`,
      choose: (id) => change(termsOf(id)),
    })}
  </fieldset>`;

function ruleFields({ rules, start }: Terms, change: Change, t: Translate): TemplateResult {
  const rule = <Name extends keyof RuleSet>(name: Name, options: RuleSet[Name][]): TemplateResult =>
    segmented(
      {
        name: name === 'grandSlam' ? 'slam' : name,
        options,
        chosen: rules[name],
        choose: (option) => change({ rules: { ...rules, [name]: option } }),
      },
      t,
    );
  return html`<details>
    <summary>${t('play-setup-own')}</summary>
    ${segmented(
      {
        name: 'seeds',
        options: [3, 4],
        chosen: seedsIn(start, 0),
        choose: (seeds) => change({ start: startPosition(seeds) }),
      },
      t,
    )}
    ${rule('finish', [5, 10, 15, 'majority', 'last-seed'])} ${rule('feeding', [true, false])}
    ${rule('grandSlam', ['captured', 'spared'])}
  </details>`;
}

export const setupFields = (terms: Terms, change: Change, t: Translate): TemplateResult =>
  html`${playerFields(terms, change, t)}${presetFields(terms, change, t)}
  ${ruleFields(terms, change, t)}`;
