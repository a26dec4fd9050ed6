import { setUpGame } from '../../../exercises/model/set-up-game.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { type Board, type Game, LAP, seedsIn } from '../../../rules/index.ts';
import { capturesOf } from '../../../rules/move.ts';
import { isUncounted, SKILL_OF } from '../../puzzles/index.ts';
import {
  type BoardQuestion,
  isOfOneHouse,
  type QuestionSet,
  type SetQuestion,
} from './question-set.ts';

/** The near row moves. */
export const gameOn = ({ houses, stores }: Board): Game =>
  setUpGame({ houses, stores, turn: 'south' });

export const goesRound = ({ board, house }: BoardQuestion): boolean => seedsIn(board, house) > LAP;

/** Where all the captures are of one size, there is only a capture to find. */
export const bestThemeIn = (game: Game): 'biggest' | 'capture' =>
  new Set(capturesOf(game).map(({ captured }) => captured)).size > 1 ? 'biggest' : 'capture';

function skillOfBoard(question: BoardQuestion): Skill {
  const { ask, board } = question;
  if (ask === 'landing') return goesRound(question) ? 'remainders' : 'counting-on';
  if (ask === 'captured') return 'adding';
  return SKILL_OF[ask === 'best' ? bestThemeIn(gameOn(board)) : ask];
}

/** Those whose kinds ask about one house of a board. */
export const BOARD_SKILLS: readonly Skill[] = ['counting-on', 'remainders', 'adding'];

/** Known from the link alone, so that the table can read a code without fetching any kind. */
export function skillOf(question: SetQuestion): Skill {
  if (question.from === 'board') return skillOfBoard(question);
  return question.from === 'stock' ? SKILL_OF[question.theme] : question.skill;
}

/** A rule of the game is worth asking, but is no evidence of arithmetic. */
export function isEvidence(question: SetQuestion): boolean {
  if (question.from === 'board') return question.ask === 'landing' || question.ask === 'best';
  return question.from !== 'stock' || !isUncounted(question.theme);
}

const isPuzzle = (question: SetQuestion): boolean =>
  question.from === 'board' ? !isOfOneHouse(question.ask) : question.from === 'stock';

/** The skills whose kinds a page must fetch before it can pose the set. */
export const skillsToFetch = ({ questions }: QuestionSet): Skill[] => [
  ...new Set(questions.filter((question) => !isPuzzle(question)).map(skillOf)),
];
