import '../../../../board/ui/oware-board.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { BoardView, Place } from '../../../../board/model/board-view.ts';
import { kindsOnPage } from '../../../../exercises/ui/kinds-on-page.ts';
import { type Position, rowOf } from '../../../../rules/index.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import { control } from '../../../../shared/ui/controls.ts';
import type { OwareEvent } from '../../../../shared/ui/events.ts';
import { t } from '../../../../shared/ui/words.ts';
import { BOARD_SKILLS, offersOn } from '../../../sets/index.ts';
import { editedWith, setUpCaption, setUpTools, type Toolbox } from '../../../show/index.ts';
import { houseToSow, withSeedToSpare } from '../../model/sources.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { type MakerScreen, nextButton, slipNote } from '../parts.ts';
import { answerLine } from '../preview.ts';
import { goToWords } from './words.ts';

const liveBoard = (
  view: BoardView,
  pickable: readonly Place[] | boolean,
  pick: (place: Place) => void,
): TemplateResult =>
  html`<oware-board
    .view=${{ ...view, letters: true, arrows: true }}
    .pickable=${pickable}
    @oware-pick=${({ detail }: OwareEvent<'oware-pick'>) => pick(detail)}
  ></oware-board>`;

export const caption = (said: Phrase, notice?: Phrase): TemplateResult =>
  html`<p class="make-caption ${notice ? 'note slip' : ''}" role="status">${t(notice ?? said)}</p>`;

export function boardToSetUp(desk: Desk, task: MakerTask<'board'>): TemplateResult {
  const { position, tool = 'add-one' } = task;
  return liveBoard({ board: position }, true, (place) => {
    const borrows = desk.visit.forFriend && tool === 'add-one' && typeof place === 'number';
    const from = borrows ? withSeedToSpare(position) : position;
    desk.amend({ ...task, ...editedWith(tool, from, place) });
  });
}

export const toolboxOf = (desk: Desk, task: MakerTask<'board'>): Toolbox => ({
  tool: task.tool ?? 'add-one',
  choose: (tool) => desk.amend({ ...task, tool, notice: undefined }),
});

export const nextToAsks = (desk: Desk, { position, house }: MakerTask<'board'>): TemplateResult =>
  nextButton(() =>
    desk.go({ is: 'asks', position, house: houseToSow(position, house, desk.visit.forFriend) }),
  );

export function boardToSow(desk: Desk, task: MakerTask<'asks'>): TemplateResult {
  const near = houseToSow(task.position) === undefined ? [] : rowOf('south');
  const view = { board: task.position, starred: near.filter((house) => house === task.house) };
  return liveBoard(view, near, (place) => {
    const house = near.find((own) => own === place);
    const notice = house === undefined ? phrase('make-near-row') : undefined;
    desk.amend({ ...task, house: house ?? task.house, notice });
  });
}

export function boardScreen(desk: Desk, task: MakerTask<'board'>): MakerScreen {
  const replace = (position: Position): void =>
    desk.amend({ is: 'board', position, tool: task.tool });
  return {
    heading: t('make-set-up'),
    body: html`<div class="make-board">
        ${caption(setUpCaption(task.position), task.notice)} ${boardToSetUp(desk, task)}
      </div>
      <div class="cluster make-set-up">
        ${setUpTools({ ...toolboxOf(desk, task), replace }, t)}
      </div>`,
    foot: html`<span class="muted">${t('make-near-moves')}</span>${nextToAsks(desk, task)}`,
  };
}

export type AsksOfBoard = ReturnType<typeof offersOn>;

/** The questions that hold, as `list` draws them. If none does, one reason is enough. */
export function whatHolds(
  desk: Desk,
  task: MakerTask<'asks'>,
  list: (offers: AsksOfBoard) => TemplateResult,
): TemplateResult {
  const standIn = desk.standIn(BOARD_SKILLS);
  if (standIn) return standIn;
  const offers = offersOn(task.position, task.house, kindsOnPage, desk.set.edition);
  const first = itemAt(offers, 0).offer;
  if (first.ok || offers.some(({ offer }) => offer.ok)) return list(offers);
  return html`<div class="make-asks">
    ${slipNote(first.error)}
    ${control({ name: 'change', label: t('make-change-board'), primary: true }, () => desk.back())}
  </div>`;
}

/** Those that hold come first. */
function offerList(desk: Desk, offers: AsksOfBoard): TemplateResult {
  const rows = [...offers]
    .sort((a, b) => Number(b.offer.ok) - Number(a.offer.ok))
    .map(({ ask, offer }) => {
      const name = html`<b>${t(`make-ask-${ask}`)}</b>`;
      if (!offer.ok) return html`<li class="make-unheld">${name} ${t(offer.error)}</li>`;
      const { question, answer } = offer.value;
      return html`<li>
        <button
          type="button"
          class="card make-door"
          data-do=${ask}
          @click=${() => goToWords(desk, question)}
        >
          <span>${name} ${answerLine(t(answer))}</span>
        </button>
      </li>`;
    });
  return html`<ul class="make-offers">
    ${rows}
  </ul>`;
}

export function asksScreen(desk: Desk, task: MakerTask<'asks'>): MakerScreen {
  const { position, house } = task;
  const embed = (): void =>
    desk.go({ is: 'embed', board: { position, house: houseToSow(position, house) } });
  return {
    heading: t('make-choose-ask'),
    body: html`<div class="make-board">
        ${house === undefined ? nothing : caption(phrase('make-tap-to-sow'), task.notice)}
        ${boardToSow(desk, task)}
      </div>
      <div>
        ${whatHolds(desk, task, (offers) => offerList(desk, offers))}
        ${house === undefined ? nothing : control({ name: 'embed', label: t('make-embed-board') }, embed)}
      </div>`,
  };
}
