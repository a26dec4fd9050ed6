import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Point, Size } from '../../../board/model/drawing/drawing.ts';
import type { Box } from '../../../board/model/drawing/placing.ts';
import type { SeedSpot } from '../../../board/model/seed-layout.ts';
import { seedTemplate } from '../../../board/ui/seeds.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase, type Translate } from '../../../shared/messages/phrase.ts';
import {
  type Apparatus,
  countOf,
  handleOf,
  isSeed,
  obstacleTo,
  seedOf,
} from '../../model/hands/apparatus.ts';
import { FINGERTIP, type LaidHolder, layOut, SLAB } from '../../model/hands/layout.ts';
import { holderName } from './names.ts';

const boxStyle = ({ x, y, width, height }: Box): string => {
  const share = (part: number, of: keyof Size): string =>
    `${((100 * part) / SLAB[of]).toFixed(2)}%`;
  return `left:${share(x, 'width')};top:${share(y, 'height')};width:${share(width, 'width')};height:${share(height, 'height')}`;
};

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

const numeral = ({ x, y }: Point, size: number, text: number | string): TemplateResult =>
  svg`<text x=${x} y=${y + size * 0.35} font-size=${size}>${text}</text>`;

const disc = (name: string, { x, y }: Point, radius: number): TemplateResult =>
  svg`<circle class=${name} cx=${x} cy=${y} r=${radius}/>`;

/** The line round a ten's cells, which turns gold when they are full. */
function band(cells: readonly SeedSpot[], isFull: boolean): TemplateResult {
  const { x, y, radius } = itemAt(cells, 0);
  const edge = radius * 1.4;
  const [right, foot] = [Math.max(...cells.map((cell) => cell.x)), itemAt(cells, -1).y];
  return svg`<rect class=${isFull ? 'band full' : 'band'} x=${x - edge} y=${y - edge} width=${right - x + 2 * edge} height=${foot - y + 2 * edge} rx=${radius} />
    ${cells.map((cell) => disc('cell', cell, radius))}`;
}

/** The number that a seed got as it was counted. It is hidden once the child is asked for it. */
function numberOn(place: number, apparatus: Apparatus): number | undefined {
  const { marked = [], holders } = apparatus;
  const turn = marked.indexOf(place);
  // A cover is counted first, whenever it was put on.
  const upTo = marked.filter((other, at) => at <= turn || !isSeed(other));
  const isAsked = holders.some(({ to, untold }) => to === 'touch' && untold);
  return turn >= 0 && !isAsked ? countOf(apparatus, upTo) : undefined;
}

/** What lies in and on a holder. */
function contents(holder: LaidHolder, index: number, apparatus: Apparatus): TemplateResult {
  const { box, spots, cells, seeds, kept = seeds, to, handle, label, worth = 1, arrow } = holder;
  const { marked = [], last, holders } = apparatus;
  const isCovered = marked.includes(index);
  const bundle = holders.find((other) => other.to === 'fill')?.bundle ?? 1;
  const isLifted = (seed: number): boolean => to === 'give' && last === 0 && seed >= seeds - bundle;
  const lying = spots.map((spot, seed) => {
    const place = seedOf(index, seed);
    const gold = seed >= kept || marked.includes(place) || isLifted(seed);
    const number = numberOn(place, apparatus);
    return [seedTemplate(spot, seed, gold), number && numeral(spot, spot.radius * 1.25, number)];
  });
  const side = Math.min(box.width, box.height);
  const cover = svg`<g class="cover"><rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx=${holder.is === 'house' ? side / 2 : 12} />${numeral(middleOf(box), side / 2.5, holder.untold ? '?' : seeds)}</g>`;
  const isOff = isCovered || (handle && obstacleTo(apparatus, handleOf(index)));
  const grip =
    (handle || arrow) &&
    svg`<g class="${to === 'cover' ? 'cover' : 'back'} ${isOff ? 'off' : ''}">${handle && disc('', middleOf(handle), 17)}${handle && to === 'fill' ? numeral(middleOf(handle), 28, '−') : svg`<path d=${arrow ?? ''}/>`}</g>`;
  const written = label && svg`<g class="worth">${numeral(label, 28, worth)}</g>`;
  return svg`<g>${isCovered ? '' : cells.map((ten, at) => band(ten, seeds >= (at + 1) * ten.length))}${isCovered ? cover : lying.flat().filter(Boolean)}${grip}${written}</g>`;
}

/** A holder, its seeds and its handle, as things to tap. With no `tabStop`, they are a picture. */
function places(
  holder: LaidHolder,
  index: number,
  apparatus: Apparatus,
  t: Translate,
  tabStop?: number,
): unknown[] {
  const { is, to, box, spots, handle, untold, bundle = 1, room } = holder;
  // How many come out would tell how many are in it.
  const back = untold && bundle === room ? 'hands-back-all' : 'hands-back';
  const { marked = [], ringed = [] } = apparatus;
  const part = (place: number, look: string, at: Box, name: string, acts: boolean): unknown => {
    const isRinged = ringed.includes(place);
    const classes = `${look} ${isRinged ? 'ring' : ''}`;
    const label = isRinged ? `${name}, ${t('board-ringed')}` : name;
    const toggles = to === 'touch' || (to === 'cover' && place === index);
    return acts && tabStop !== undefined
      ? html`<button
          type="button"
          class=${classes}
          style=${boxStyle(at)}
          data-place=${place}
          tabindex=${place === tabStop ? 0 : -1}
          aria-label=${label}
          aria-pressed=${toggles ? marked.includes(place) : nothing}
        ></button>`
      : html`<span class=${classes} style=${boxStyle(at)} role="img" aria-label=${label}></span>`;
  };
  const name = holderName(apparatus, index, t);
  // A pupil who can't see steps through the seeds that have to be counted.
  const isToCount = to === 'touch' || untold;
  return [
    part(index, `pit is-${is}`, box, name, !!to && to !== 'touch'),
    ...spots.map(({ x, y, radius }, seed) => {
      if (marked.includes(index) || !(isToCount || ringed.includes(seedOf(index, seed)))) return '';
      const side = Math.max(to === 'touch' ? FINGERTIP : 0, 2.3 * radius);
      const at = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      return part(seedOf(index, seed), 'spot', at, t('board-seed'), to === 'touch');
    }),
    handle &&
      tabStop !== undefined &&
      part(
        handleOf(index),
        '',
        handle,
        t(
          apparatus.mechanism?.nameOf(apparatus, handleOf(index)) ??
            phrase(to === 'fill' ? back : 'hands-cover', { bundle, name }),
        ),
        true,
      ),
  ].filter(Boolean);
}

/** Serves the live apparatus, the still and the printed lesson. */
export function apparatusTemplate(
  apparatus: Apparatus,
  t: Translate,
  tabStop?: number,
): TemplateResult {
  const laid = layOut(apparatus);
  return html`<div
    class=${tabStop === undefined ? 'wood idle' : 'wood'}
    role="group"
    aria-label=${t('hands-name')}
  >
    ${laid.map((holder, index) => places(holder, index, apparatus, t, tabStop))}
    <svg viewBox="0 0 ${SLAB.width} ${SLAB.height}" aria-hidden="true" translate="no">
      ${laid.map((holder, index) => contents(holder, index, apparatus))}
      <g class="carried">${seedTemplate({ x: 0, y: 0, radius: 16 }, 0, true)}</g>
    </svg>
  </div>`;
}
