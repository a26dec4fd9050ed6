import type { SkillKind } from '../../../exercises/model/kind.ts';
import type { Level } from '../../../exercises/model/skills.ts';
import { pick } from '../../../shared/random.ts';
import { PUZZLES } from './collection.ts';
import { questionOf } from './question.ts';
import { sizeOf } from './sizes.ts';
import { kindIdOf, SKILL_OF } from './skills.ts';
import { puzzleOf, type StockPuzzle } from './stock-puzzle.ts';
import { type Theme, THEMES } from './themes.ts';

/** Links and worksheets hold seeds, so puzzles added later must not change what a seed draws. */
const FIRST_RELEASED = 12;

const drawnFrom = (theme: Theme, level: Level): StockPuzzle[] =>
  PUZZLES.filter(
    (stock) => stock.theme === theme && stock.level === level && stock.number <= FIRST_RELEASED,
  );

function kindOf(theme: Theme): SkillKind {
  const rangesAt = (level: Level): SkillKind['ranges'][Level] => ({
    seeds: sizeOf(theme, level).seeds,
  });
  return {
    id: kindIdOf(theme),
    skill: SKILL_OF[theme],
    editions: { 1: SKILL_OF[theme] },
    ranges: { 1: rangesAt(1), 2: rangesAt(2), 3: rangesAt(3) },
    generate: (random, level) => questionOf(puzzleOf(pick(random, drawnFrom(theme, level)))),
  };
}

/** A kind for each theme. Where the goal takes several moves, it asks for the first. */
export const PUZZLE_KINDS: readonly SkillKind[] = THEMES.map(kindOf);
