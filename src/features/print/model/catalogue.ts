import type { Translate } from '../../../shared/messages/phrase.ts';
import { moveSheet } from './aids/move-sheet.ts';
import { hundredChart, scoreTrackSheet } from './aids/number-aids.ts';
import { ruleCard } from './aids/rule-card.ts';
import { takeHomeSheet } from './aids/take-home.ts';
import { boardSheets, ONE_SHEET_HOUSE, TWO_SHEET_HOUSE } from './board/board-sheets.ts';
import { eggBoxKit } from './kit/egg-box-kit.ts';
import { noPrinterSheet } from './kit/no-printer.ts';
import type { Paper, Sheet } from './paper.ts';

const standardBoard = (house: number, paper: Paper, t: Translate): Sheet[] =>
  boardSheets({ house, letters: true, seeds: false }, paper, t);

/** What the build makes as PDFs. Their addresses hold these ids, so they are permanent. */
const PRINTABLES = {
  board: (paper, t) => standardBoard(ONE_SHEET_HOUSE[paper], paper, t),
  'large-board': (paper, t) => standardBoard(TWO_SHEET_HOUSE, paper, t),
  'egg-box': eggBoxKit,
  'no-printer': noPrinterSheet,
  'rule-card': ruleCard,
  'score-track': scoreTrackSheet,
  'hundred-chart': hundredChart,
  'move-sheet': moveSheet,
  'take-home': takeHomeSheet,
} satisfies Record<string, (paper: Paper, t: Translate) => Sheet | Sheet[]>;

export type Printable = keyof typeof PRINTABLES;

export const PRINTABLE_IDS = Object.keys(PRINTABLES) as Printable[];

export const sheetsOf = (id: Printable, paper: Paper, t: Translate): Sheet[] =>
  [PRINTABLES[id](paper, t)].flat();
