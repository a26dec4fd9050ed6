import type { Phrase, Translate } from '../../../../shared/messages/phrase.ts';
import { withLocalSigns, withUnbrokenSums } from '../../../../shared/messages/signs.ts';
import type { Attainment, SkillAt } from './attainment.ts';
import { exampleOf, UNIT_EXAMPLES } from './examples.ts';

export interface SlipPart {
  readonly heading: string;
  readonly lines: readonly { readonly words: string; readonly example?: string }[];
}

/** The same words go on the screen, on paper and into a message. */
export interface FamilySlip {
  readonly name: string;
  /** The class and the date. */
  readonly from: string;
  readonly opening: string;
  readonly parts: readonly SlipPart[];
}

function openingOf(t: Translate, attainment: Attainment): string {
  const { standing, hasMovedUp, hasBegun, alone, helped } = attainment;
  if (standing === 'beyond') return t('family-beyond');
  if (!standing) return t(alone.length + helped.length > 0 ? 'family-learning' : 'family-starting');
  const unit = t(`unit-${standing}`);
  if (hasMovedUp) return t(hasBegun ? 'family-moved-up' : 'family-moved-up-ready', { unit });
  return t(hasBegun ? 'family-working' : 'family-ready', { unit });
}

export function slipWords(
  t: Translate,
  attainment: Attainment,
  game: { readonly name: Phrase; readonly home: Phrase },
): Omit<FamilySlip, 'name' | 'from'> {
  const { passed, alone, helped, next, tellsNext } = attainment;
  const written = (sum: string): string => withUnbrokenSums(withLocalSigns(sum, t));
  const line = ({ skill, level }: SkillAt): SlipPart['lines'][number] => {
    const words = t(`family-can-${skill}`, { level: level ?? 1 });
    return {
      words: level ? t('family-at-level', { words, level }) : words,
      example: written(exampleOf(skill, level ?? 1)),
    };
  };
  const ofCheck = passed
    ? [{ words: t(`family-passed-${passed}`), example: written(UNIT_EXAMPLES[passed]) }]
    : [];
  const parts = [
    { heading: t('family-can'), lines: [...ofCheck, ...alone.map(line)] },
    { heading: t('family-with-help'), lines: helped.map(line) },
    { heading: t('family-ahead'), lines: tellsNext ? [line(next)] : [] },
    { heading: t('family-game', { game: t(game.name) }), lines: [{ words: t(game.home) }] },
  ];
  return {
    opening: openingOf(t, attainment),
    parts: parts.filter(({ lines }) => lines.length > 0),
  };
}

export const slipAsText = (t: Translate, { name, from, opening, parts }: FamilySlip): string =>
  [
    `${name}\n${from}`,
    opening,
    ...parts.map(({ heading, lines }) =>
      [
        heading,
        ...lines.map(({ words, example }) =>
          example ? `• ${t('family-example', { words, example })}` : words,
        ),
      ].join('\n'),
    ),
  ].join('\n\n');
