import { html, svg, type TemplateResult } from 'lit';
import {
  alongRow,
  type House,
  HOUSES,
  landingOf,
  LAP,
  ownerOf,
  type Side,
} from '../../rules/index.ts';
import { range } from '../../shared/lists.ts';
import type { BoardView, Hops } from '../model/board-view.ts';
import type { Point } from '../model/drawing/drawing.ts';

const BADGE = 16;
const CARVING = `M22 38${'l11.6-12 11.6 12'.repeat(24)}`;
const ARROWS = `M55 47H545a15 15 0 0 0 0-30H55a15 15 0 0 0 0 30M94 38${'l12 9-12 9m200-18'.repeat(3)}M106 8${'l-12 9 12 9m200-18'.repeat(3)}`;

/** Where a house meets the lane, which is 600 by 64. */
const spotOf = (house: House, near: Side): Point =>
  ownerOf(house) === near
    ? { x: 50 + alongRow(house) * 100, y: 47 }
    : { x: 550 - alongRow(house) * 100, y: 17 };

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A hop bows towards the gap between two houses, or outwards round a corner. */
function hopArc(from: Point, to: Point): TemplateResult {
  const x = (from.x + to.x) / 2;
  const outwards = x > 300 ? 62 : -62;
  const pull = from.y === to.y ? { x, y: from.y > 32 ? 70 : -6 } : { x: x + outwards, y: 32 };
  const start = towards(from, pull, BADGE);
  const end = towards(to, pull, BADGE + 3);
  const heading = (Math.atan2(end.y - pull.y, end.x - pull.x) * 180) / Math.PI;
  return svg`<path class="hop" d="M${start.x} ${start.y}Q${pull.x} ${pull.y} ${end.x} ${end.y}"/>
    <path class="hop" d="M-8-6 0 0-8 6" transform="translate(${end.x} ${end.y}) rotate(${heading})"/>`;
}

const badge = ({ x, y }: Point, words: string | number, zoom = 1): TemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${zoom})"><circle class="badge" r=${BADGE}/><text y="7.5">${words}</text></g>`;

/** Only the last lap's hops: earlier ones would lie under them. */
function hopMarks({ from, count, unnumbered }: Hops, near: Side): TemplateResult[] {
  const at = (hop: number): Point => spotOf(hop === 0 ? from : landingOf(from, hop), near);
  const hops = range(Math.max(1, count - LAP + 1), count);
  return [
    svg`<circle class="start" cx=${at(0).x} cy=${at(0).y} r="6"/>`,
    ...hops.map((hop) => hopArc(at(hop - 1), at(hop))),
    ...hops.map((hop) => badge(at(hop), unnumbered ? '' : hop)),
  ];
}

/** The strip between the rows holds the hops, the tags or the arrows, or else a carving. */
export function laneTemplate({ hops, tags = {}, arrows }: BoardView, near: Side): TemplateResult {
  const marks = [
    ...(hops?.count ? hopMarks(hops, near) : []),
    ...HOUSES.flatMap((house) => {
      const tag = tags[house];
      const { x, y } = spotOf(house, near);
      // With no hops to leave room for, a tag is larger and nearer to its house.
      return tag === undefined ? [] : badge({ x, y: y + (y - 32) / 3 }, tag, 1.25);
    }),
  ];
  const ground = arrows
    ? svg`<path class="hop" d=${ARROWS}/>`
    : svg`<path class="carving" d=${CARVING}/>`;
  return html`<svg class="lane" viewBox="0 0 600 64" aria-hidden="true">
    ${marks.length > 0 && !arrows ? '' : ground}${arrows && hops?.count ? '' : marks}
  </svg>`;
}
