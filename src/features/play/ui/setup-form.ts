import { html, type TemplateResult } from 'lit';
import { type RuleSet, seedsIn, startPosition } from '../../../rules/index.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { rivalPicture } from '../../../shared/ui/rival-picture.ts';
import { type Segments, segments } from '../../../shared/ui/segments.ts';
import type { Terms } from '../model/match.ts';
import { STRENGTHS } from '../model/opponent/strengths.ts';
import { PRESET_IDS, presetOf, termsOf } from '../model/presets.ts';

type Change = (terms: Partial<Terms>) => void;

type Setting = 'rival' | 'level' | 'computer' | 'seeds' | 'finish' | 'feeding' | 'slam';

function segmented<T>(
  group: Segments<T> & { name: Setting },
  t: Translate,
  more?: string,
): TemplateResult {
  return html`<fieldset data-setting=${group.name}>
    <legend>${t(`play-setup-${group.name}`)}</legend>
    <div class="segmented">${segments(group)}</div>
    ${more && html`<p class="muted" aria-live="polite">${more}</p>`}
  </fieldset>`;
}

function playerFields({ computer }: Terms, change: Change, t: Translate): TemplateResult {
  const rival = segmented<'computer' | 'friend'>(
    {
      name: 'rival',
      options: ['computer', 'friend'],
      label: (who) => t(`play-setup-rival-${who}`),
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
        label: (level) => html`${rivalPicture(level)}<small>${t('play-rival', { level })}</small>`,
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
        label: (side) => t(`play-setup-computer-${side}`, { level: computer.level }),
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
    ${segments({
      name: 'preset',
      options: PRESET_IDS,
      chosen: presetOf(terms),
      label: (id) =>
        html`<span><b>${t(`play-preset-${id}`)}</b> <small>${t(`play-about-${id}`)}</small></span>`,
      choose: (id) => change(termsOf(id)),
    })}
  </fieldset>`;

function ruleFields({ rules, start }: Terms, change: Change, t: Translate): TemplateResult {
  const rule = <Name extends keyof RuleSet>(
    name: Name,
    options: RuleSet[Name][],
    label: (option: RuleSet[Name]) => string,
  ): TemplateResult =>
    segmented(
      {
        name: name === 'grandSlam' ? 'slam' : name,
        options,
        label,
        chosen: rules[name],
        choose: (option) => change({ rules: { ...rules, [name]: option } }),
      },
      t,
    );
  const finishLabel = (finish: RuleSet['finish']): string =>
    typeof finish === 'number'
      ? t('play-setup-finish-number', { number: finish })
      : t(`play-setup-finish-${finish}`);
  return html`<details>
    <summary>${t('play-setup-own')}</summary>
    ${segmented(
      {
        name: 'seeds',
        options: [3, 4],
        label: (number) => t('play-setup-seeds-number', { number }),
        chosen: seedsIn(start, 0),
        choose: (seeds) => change({ start: startPosition(seeds) }),
      },
      t,
    )}
    ${rule('finish', [5, 10, 15, 'majority', 'last-seed'], finishLabel)}
    ${rule('feeding', [true, false], (feeding) => t(`play-setup-feeding-${feeding}`))}
    ${rule('grandSlam', ['captured', 'spared'], (slam) => t(`play-setup-slam-${slam}`))}
  </details>`;
}

export const setupFields = (terms: Terms, change: Change, t: Translate): TemplateResult =>
  html`${playerFields(terms, change, t)}${presetFields(terms, change, t)}
  ${ruleFields(terms, change, t)}`;
