// A child's one puzzle. No screen shows its answer, since the friend may be watching.
import { html, type TemplateResult } from 'lit';
import { ALL_SEEDS } from '../../../../rules/index.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { icon } from '../../../../shared/ui/icons.ts';
import { t } from '../../../../shared/ui/words.ts';
import { BOARD_SKILLS, setAddress } from '../../../sets/index.ts';
import { setUpTools } from '../../../show/index.ts';
import { boardQuery } from '../../model/address.ts';
import { setOfOne } from '../../model/editing.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { type MakerScreen, slipNote } from '../parts.ts';
import { preview } from '../preview.ts';
import {
  type AsksOfBoard,
  boardToSetUp,
  boardToSow,
  caption,
  nextToAsks,
  toolboxOf,
  whatHolds,
} from './board.ts';

export function friendBoardScreen(desk: Desk, task: MakerTask<'board'>): MakerScreen {
  const isOutOfSeeds = task.notice?.id === 'set-up-no-more-seeds';
  const notice = isOutOfSeeds ? phrase('friend-no-more', { most: ALL_SEEDS }) : task.notice;
  return {
    heading: t('friend-set-up'),
    body: html`<div class="make-board">
        ${caption(phrase('friend-tap'), notice)} ${boardToSetUp(desk, task)}
      </div>
      <div class="cluster make-set-up">
        ${setUpTools({ ...toolboxOf(desk, task), tools: ['add-one', 'take-one'] }, t)}
      </div>`,
    foot: html`<a class="make-aside" href="make.html?${boardQuery(task)}">${t('friend-teacher')}</a>
      ${nextToAsks(desk, task)}`,
  };
}

function askButtons(desk: Desk, offers: AsksOfBoard): TemplateResult {
  const buttons = offers.flatMap(({ ask, offer }) =>
    offer.ok
      ? control({ name: ask, label: t(`friend-ask-${ask}`) }, () =>
          desk.go({ is: 'hand-over', question: offer.value.question }),
        )
      : [],
  );
  // Any house that can be sown has a landing, so this says what is wrong with the star's.
  const landing = itemAt(offers, 0).offer;
  return html`<div class="make-asks">
    ${slipNote(landing.ok ? undefined : landing.error)}${buttons}
  </div>`;
}

export const friendAsksScreen = (desk: Desk, task: MakerTask<'asks'>): MakerScreen => ({
  heading: t('friend-choose'),
  body: html`<div class="make-board">
      ${caption(phrase('friend-star'), task.notice)} ${boardToSow(desk, task)}
    </div>
    ${whatHolds(desk, task, (offers) => askButtons(desk, offers))}`,
});

export function handOverScreen(desk: Desk, { question }: MakerTask<'hand-over'>): MakerScreen {
  const set = setOfOne(question);
  return {
    heading: t('friend-ready'),
    body: html`<div class="make-board">
      ${caption(phrase('friend-hand-over'))}
      ${desk.standIn(BOARD_SKILLS) ?? preview(desk.pose(question), { isAnswered: false })}
    </div>`,
    foot: html`${control({ name: 'send', label: t('make-door-send') }, () => desk.go({ is: 'send', set }))}
      <a class="button primary" data-do="play" href="set.html?for=friend#${setAddress(set)}">
        ${icon('play')}${t('friend-start')}
      </a>`,
  };
}
