import {
  houseOf,
  parsePosition,
  type PresetId,
  PRESETS,
  replay,
  startGame,
} from '../../rules/index.ts';
import { unwrap } from '../../shared/result.ts';
import type { SkillKind } from './kind.ts';
import { lessonGame } from './positions.ts';
import { type Round, roundOf, type Slot } from './round.ts';
import type { GuidedMove } from './showing.ts';
import type { Level } from './skills.ts';

/** A guided move as content/ writes it. */
export interface GuideData extends Pick<GuidedMove, 'mode' | 'until'> {
  readonly position: string;
  /** Moves that have been played from the position already. */
  readonly played?: string;
  readonly house: string;
  /** Left out, no score ends the game. */
  readonly rules?: PresetId;
}

export interface QuestionsData {
  readonly seed: string;
  readonly ask: readonly { kind: string; level: Level; times: number }[];
}

export function moveFrom({
  position,
  played = '',
  house,
  mode,
  until,
  rules,
}: GuideData): GuidedMove {
  const start = unwrap(parsePosition(position));
  const game = rules ? startGame(start, PRESETS[rules].rules) : lessonGame(start);
  return { game: unwrap(replay(game, played)), house: houseOf(house) ?? NaN, mode, until };
}

export function roundFrom({ seed, ask }: QuestionsData, kinds: readonly SkillKind[]): Round {
  const slots = ask.flatMap(({ kind: id, level, times }) => {
    const kind = kinds.find((known) => known.id === id);
    if (!kind) throw new Error(`there is no kind of question called "${id}"`);
    return Array<Slot>(times).fill({ kind, level });
  });
  return roundOf(slots, seed);
}
