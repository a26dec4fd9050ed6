import {
  formatPosition,
  type PresetId,
  PRESETS,
  STANDARD_RULES,
  startPosition,
} from '../../../rules/index.ts';
import type { Terms } from './match.ts';

const FIRST: readonly PresetId[] = ['first-to-10', 'standard', 'small-board'];

/** The short games come before the variants, where a child on a phone will see them. */
export const PRESET_IDS = [...new Set([...FIRST, ...(Object.keys(PRESETS) as PresetId[])])];

export const termsOf = (preset: PresetId): Terms => ({
  start: startPosition(PRESETS[preset].seedsPerHouse),
  rules: { ...STANDARD_RULES, ...PRESETS[preset].rules },
});

const lookOf = ({ start, rules }: Terms): string =>
  [formatPosition(start), rules.finish, rules.feeding, rules.grandSlam].join();

/** Undefined for a mix of options, or a start, that no preset has. */
export const presetOf = (terms: Terms): PresetId | undefined =>
  PRESET_IDS.find((preset) => lookOf(termsOf(preset)) === lookOf(terms));

/** A child's first visit opens on a game that is ready to play, and short enough to finish. */
export const FIRST_TERMS: Terms = {
  ...termsOf('first-to-10'),
  computer: { level: 1, side: 'north' },
};

/** A game that began from a link's position is followed by one from a full board. */
export function withUsualStart(terms: Terms): Terms {
  const line = formatPosition(terms.start);
  const usual = PRESET_IDS.some((preset) => formatPosition(termsOf(preset).start) === line);
  return usual ? terms : { ...terms, start: startPosition() };
}
