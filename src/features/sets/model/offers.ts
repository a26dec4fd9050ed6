// What the editor can offer to put in a set.
import { type Edition, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import type { Exercise, Kind, SkillKind } from '../../../exercises/model/kind.ts';
import type { Level } from '../../../exercises/model/skills.ts';
import { type Board, type House, letterOf, ownerOf } from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { itemAt, sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { levelOfSize } from '../../puzzles/index.ts';
import { faultOfBoard, sowingKindOf } from './boards.ts';
import { levelFor } from './levels.ts';
import { askWith, exerciseOf, kindsOfSkill } from './posing.ts';
import {
  ASKS,
  type BoardAsk,
  type BoardQuestion,
  isOfOneHouse,
  type SetQuestion,
} from './question-set.ts';
import { gameOn } from './skills.ts';

/** A question that holds, at a level that fits it. */
export interface QuestionOffer {
  readonly question: SetQuestion;
  readonly exercise: Exercise;
}

export interface BoardOffer extends QuestionOffer {
  readonly answer: Phrase;
}

function answerTo({ ask, board, house }: BoardQuestion, exercise: Exercise): Phrase {
  const { solution, alsoRight = [] } = exercise;
  const first = itemAt(solution, 0);
  if (ask === 'landing') {
    return phrase('ask-answer-landing', { house: letterOf(first), side: ownerOf(first) });
  }
  const { chain, captured } = moveOf(gameOn(board), ask === 'captured' ? house : first);
  const rights = [first, ...alsoRight.flat()];
  return phrase(`ask-answer-${ask}`, {
    captured,
    sum: chain.join(' + '),
    links: chain.length,
    houses: rights.map(letterOf).join(', '),
    count: rights.length,
  });
}

function levelOn(question: BoardQuestion, exercise: Exercise, kind?: Kind): Level {
  if (kind) return levelFor(kind, exercise);
  return levelOfSize(question.ask === 'win' ? 'win' : 'biggest', sum(question.board.houses));
}

function offerOn(
  asked: BoardQuestion,
  edition: Edition,
  kinds: readonly Kind[],
): Result<BoardOffer, Phrase> {
  const tried = exerciseOf({ ...asked, level: 3, words: '' }, edition, kinds);
  if (!tried.ok) return tried;
  const kind = isOfOneHouse(asked.ask) ? sowingKindOf(asked, edition, kinds) : undefined;
  const question = { ...asked, level: levelOn(asked, tried.value, kind), words: '' };
  const posed = exerciseOf(question, edition, kinds);
  if (!posed.ok) return posed;
  return succeed({ question, exercise: posed.value, answer: answerTo(asked, posed.value) });
}

/**
 * For each thing that can be asked of a board, the question or why it doesn't hold there. `house`
 * is the one to sow, if one is chosen, and `kinds` holds those of `BOARD_SKILLS`.
 */
export const offersOn = (
  { houses, stores }: Board,
  house: House | undefined,
  kinds: readonly Kind[],
  edition: Edition = LATEST_EDITION,
): { ask: BoardAsk; offer: Result<BoardOffer, Phrase> }[] =>
  ASKS.map((ask) => {
    const board = { houses, stores };
    const sown = isOfOneHouse(ask) ? house : 0;
    if (sown === undefined)
      return { ask, offer: fail(faultOfBoard(board) ?? phrase('ask-no-house')) };
    return { ask, offer: offerOn({ from: 'board', board, ask, house: sown }, edition, kinds) };
  });

/** A kind's question from the numbers that its `own` lists, or why they make none. */
export function offerWith(
  kind: SkillKind,
  numbers: readonly number[],
  kinds: readonly Kind[],
  edition: Edition = LATEST_EDITION,
): Result<QuestionOffer, Phrase> {
  const asked = askWith(kind, numbers);
  if (!asked.ok) return asked;
  const question = {
    from: 'numbers',
    skill: kind.skill,
    kind: kindsOfSkill(kind.skill, edition, kinds).findIndex(({ id }) => id === kind.id),
    numbers,
    level: kind.own?.level?.(...numbers) ?? levelFor(kind, asked.value),
    words: '',
  } as const;
  const posed = exerciseOf(question, edition, kinds);
  return posed.ok ? succeed({ question, exercise: posed.value }) : posed;
}
