import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import type { Kind } from '../../../../exercises/model/kind.ts';
import { LENDER } from '../../../../exercises/model/secrets.ts';
import { type Phrase, phrase, type Translate } from '../../../../shared/messages/phrase.ts';
import type { Sheet } from '../paper.ts';
import { keyOf } from './answer-key.ts';
import { laidOut, roomFor, type Stationery } from './layout.ts';
import { type PageRoom, pagesOf, rowsByPage } from './pages.ts';
import { dealtVersions, editionOf, inSheetOrder } from './questions.ts';
import type { QuestionChoices, Version } from './version.ts';

export interface WorksheetChoices extends Omit<QuestionChoices, 'questions'>, Stationery {
  /** Left out, as many as fill the page. */
  readonly questions?: number;
}

export interface Worksheet {
  /** For the pupils, version after version. */
  readonly sheets: Sheet[];
  /** Its part of a page of keys, which `keyPages` makes. */
  readonly key: Picture;
  /** How many were asked for, or were found to fill the page. */
  readonly questions: number;
  /** Tells the teacher that the level had too few different questions, and what was done. */
  readonly shortage: Phrase[];
}

/** What a link of edition 1 gets when it names no number. */
export const FIRST_EDITION_QUESTIONS = 4;
/** A page is filled with no more than `most`, and borrows from another level only up to `enough`. */
export const FILLING = { enough: 12, most: 18 };

/** As many of the dealt questions as fit on the pages that one of each skill would need. */
function filling(dealt: Version[], choices: QuestionChoices, room: PageRoom, t: Translate): number {
  const pagesFor = (questions: number): number =>
    Math.max(
      ...inSheetOrder(dealt, { ...choices, questions }).map(
        (version) => rowsByPage(version, choices, room, t).length,
      ),
    );
  const supplies = dealt.map(({ exercises }) => {
    const own = exercises.filter(({ level }) => level === choices.level);
    return Math.min(exercises.length, Math.max(own.length, FILLING.enough));
  });
  let [fits, most] = [choices.skills.length, Math.min(...supplies)];
  const pages = pagesFor(fits);
  while (fits < most) {
    const tried = Math.ceil((fits + most) / 2);
    if (pagesFor(tried) <= pages) fits = tried;
    else most = tried - 1;
  }
  return fits;
}

function shortageOf(versions: Version[], { level, questions }: QuestionChoices): Phrase[] {
  const borrows = versions.some(({ exercises }) => exercises.some((one) => one.level !== level));
  const found = Math.min(...versions.map(({ exercises }) => exercises.length));
  const lender = LENDER[level];
  const way = lender > level ? 'harder' : 'easier';
  return [
    ...(borrows ? [phrase(`worksheet-borrows-${way}`, { level, lender })] : []),
    ...(found < questions ? [phrase('worksheet-short', { found, questions })] : []),
  ];
}

export function worksheet(
  asked: WorksheetChoices,
  t: Translate,
  /** At least those of the chosen skills. A page fetches no others, so never import the catalogue. */
  kinds: readonly Kind[],
): Worksheet {
  const { paper, skills } = asked;
  const room = roomFor(asked);
  const most = editionOf(asked) === 1 ? FIRST_EDITION_QUESTIONS : FILLING.most;
  const ample = { ...asked, questions: asked.questions ?? Math.max(most, skills.length) };
  const dealt = dealtVersions(ample, kinds);
  const choices = { ...asked, questions: asked.questions ?? filling(dealt, ample, room, t) };
  const versions = inSheetOrder(dealt, choices);
  const pages = versions.flatMap((version) => pagesOf(version, choices, room, t));
  const shortage = shortageOf(versions, choices);
  const key = keyOf(versions, choices, shortage, paper, t);
  return { sheets: laidOut(pages, asked), key, questions: choices.questions, shortage };
}
