// The package's "./rules" export. Programs rely on each name: see docs/rules-api.md.
export type { Result } from '../shared/result.ts';
export {
  ALL_SEEDS,
  alongRow,
  houseAfter,
  HOUSES,
  LAP,
  opponentOf,
  ownerOf,
  rowOf,
  seedsIn,
  seedsInPlay,
  seedsInRow,
  SIDES,
  startPosition,
  withHouse,
  withStore,
  type Board,
  type House,
  type Position,
  type Side,
} from './board.ts';
export { safetyOf } from './capture.ts';
export type { Ending, Outcome } from './ending.ts';
export {
  agreeToStop,
  goalOf,
  isStalled,
  legalMoves,
  mustFeed,
  play,
  replay,
  startGame,
  type Game,
  type Played,
  type ReplayFault,
} from './game.ts';
export type { Refusal } from './legality.ts';
export {
  formatMoves,
  formatPosition,
  houseOf,
  letterOf,
  parsePosition,
  type PositionFault,
} from './notation.ts';
export {
  majorityOf,
  PRESETS,
  STANDARD_RULES,
  type Preset,
  type PresetId,
  type RuleSet,
} from './rule-set.ts';
export { landingOf } from './sowing.ts';
export { stepsOfKind, type Safety, type Step, type StepOf } from './step.ts';
