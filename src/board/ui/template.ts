import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type House, letterOf, opponentOf, rowOf, type Side } from '../../rules/index.ts';
import { range } from '../../shared/lists.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { icon } from '../../shared/ui/icons.ts';
import { type BoardView, goldAt, type Place, seedsAt, type Viewer } from '../model/board-view.ts';
import { laneTemplate } from './lane.ts';
import { nameOf, spokenBoard, spokenOf } from './names.ts';
import { handSeeds, houseSeeds, seedsInTens } from './seeds.ts';

export interface BoardOptions {
  readonly you?: Viewer;
  /** The places that can be chosen now; true for all. */
  readonly pickable?: readonly Place[] | boolean;
  /** The one place that the Tab key stops at. A still has none. */
  readonly tabStop?: Place;
}

interface Parts extends BoardOptions {
  readonly view: BoardView;
  readonly you: Viewer;
  readonly t: Translate;
}

export const nearSideOf = (you: Viewer): Side => (you === 'north' ? 'north' : 'south');

const seedsSeen = (view: BoardView, place: Place): number =>
  view.covered?.includes(place) ? 0 : seedsAt(view.board, place);

const numeralOf = (view: BoardView, place: Place): number | '' =>
  view.numerals === false || view.covered?.includes(place) ? '' : seedsAt(view.board, place);

/** With the numerals hidden, a screen reader steps through the seeds one by one. */
const seedsToCount = (seeds: number, { view, t }: Parts): TemplateResult | string =>
  view.numerals === false
    ? html`<span class="visually-hidden">
        ${range(1, seeds).map(() => html`<span role="img" aria-label=${t('board-seed')}></span>`)}
      </span>`
    : '';

function placeButton(place: Place, inside: TemplateResult, parts: Parts): TemplateResult {
  const { view, you, t, pickable = false, tabStop } = parts;
  const open = typeof pickable === 'boolean' ? pickable : pickable.includes(place);
  const classes = {
    [typeof place === 'number' ? 'house' : 'store']: true,
    ringed: view.ringed?.includes(place) ?? false,
    lifted: view.lifted === place,
    covered: view.covered?.includes(place) ?? false,
  };
  const name = spokenOf(place, view, you, t);
  const seeds = seedsToCount(seedsSeen(view, place), parts);
  // A still is a picture, and must not pose as buttons that do nothing.
  if (tabStop === undefined) {
    return html`<span class=${classMap(classes)} data-place=${place} role="img" aria-label=${name}
        >${inside}</span
      >${seeds}`;
  }
  return html`<button
      type="button"
      class=${classMap(classes)}
      data-place=${place}
      tabindex=${place === tabStop ? 0 : -1}
      aria-disabled=${open ? 'false' : 'true'}
      aria-label=${name}
    >
      ${inside}</button
    >${seeds}`;
}

function houseTemplate(house: House, parts: Parts): TemplateResult {
  const { view } = parts;
  const seeds = seedsSeen(view, house);
  const starred = view.starred?.includes(house) ?? false;
  const numeral = numeralOf(view, house);
  const letter = view.letters
    ? html`<span class="letter" data-letter=${letterOf(house)}></span>`
    : '';
  const inside = html`<span class="pit">${houseSeeds(seeds, goldAt(view, house))}</span>
    <span
      class=${classMap({ numeral: true, starred, blank: numeral === '' && !starred })}
      translate="no"
      >${letter}${starred ? icon('star') : ''}${numeral}</span
    >`;
  return placeButton(house, inside, parts);
}

function storeTemplate(side: Side, parts: Parts): TemplateResult {
  const { view, you, t } = parts;
  const seeds = seedsSeen(view, side);
  const inside = html`<span class="tens">${seedsInTens(seeds, goldAt(view, side))}</span>
    <span class="total" translate="no">${numeralOf(view, side)}</span>`;
  return html`<div class="end">
    <span class="caption" aria-hidden="true">${nameOf(side, you, t)}</span>
    ${placeButton(side, inside, parts)}
  </div>`;
}

const sideTemplate = (side: Side, parts: Parts): TemplateResult =>
  html`<div class="side ${side === nearSideOf(parts.you) ? 'near' : 'far'}">
    <div class="row">${rowOf(side).map((house) => houseTemplate(house, parts))}</div>
    ${parts.view.stores === false ? '' : storeTemplate(side, parts)}
  </div>`;

const handTemplate = (seeds: number, parts: Parts): TemplateResult =>
  html`<div class=${classMap({ hand: true, empty: seeds === 0 })}>
    <span>${parts.t('board-hand')}</span>
    <span class="held">${handSeeds(seeds)}</span>
    ${parts.view.numerals === false ? seedsToCount(seeds, parts) : html`<b translate="no">${seeds}</b>`}
  </div>`;

/** Serves the live board, the picture that stands without scripts, and paper. */
export function boardTemplate(
  view: BoardView,
  t: Translate,
  options: BoardOptions = {},
): TemplateResult {
  const parts = { ...options, you: options.you ?? 'south', view, t };
  const near = nearSideOf(parts.you);
  return html`<div class=${classMap({ oware: true, storeless: view.stores === false })}>
    <div class="wood" role="group" aria-label=${spokenBoard(view, t)}>
      ${sideTemplate(near, parts)}${sideTemplate(opponentOf(near), parts)}
      ${laneTemplate(view, near)}
    </div>
    ${view.hand === undefined ? nothing : handTemplate(view.hand, parts)}
  </div>`;
}
