import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../shared/lists.ts';
import type { Gold } from '../model/board-view.ts';
import { houseSpots, inTens, type SeedSpot, tenSpots } from '../model/seed-layout.ts';

const tidy = (number: number): number => Math.round(number * 10) / 10;

/** An oval as two arcs. It is `long` from its centre to either tip, and turned by `degrees`. */
function oval(x: number, y: number, long: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  const [across, down] = [tidy(long * Math.cos(angle)), tidy(long * Math.sin(angle))];
  // Radii too small to reach are scaled up, so these give only the oval's shape.
  const arc = `a.6.5 ${degrees} 0 0 `;
  return `M${tidy(x - across)} ${tidy(y - down)}${arc}${2 * across} ${2 * down}${arc}${-2 * across} ${-2 * down}`;
}

/**
 * Each seed lies at its own angle, and always the same one. It has no `transform`: a browser
 * paints every transformed shape apart, and a page may hold hundreds of seeds.
 */
export function seedTemplate({ x, y, radius }: SeedSpot, index = 0, gold = false): TemplateResult {
  const turn = (index * 67 + 25) % 180;
  const body = oval(x, y, radius, turn);
  const lit = oval(x - radius * 0.07, y - radius * 0.09, radius * 0.81, turn);
  const shine = radius * 0.3;
  return svg`<g class=${gold ? 'seed gold' : 'seed'}><path d=${body}/><path class="lit" d=${lit}/><circle class="shine" cx=${tidy(x - shine)} cy=${tidy(y - shine)} r=${tidy(radius * 0.22)}/></g>`;
}

export const houseSeeds = (seeds: number, gold: Gold): TemplateResult =>
  html`<svg viewBox="-50 -50 100 100" aria-hidden="true">
    ${houseSpots(seeds).map((spot, index) => seedTemplate(spot, index, gold(index)))}
  </svg>`;

export const seedsInTens = (seeds: number, gold: Gold): TemplateResult[] =>
  inTens(seeds).map(
    (held, ten) =>
      html`<svg class="ten" viewBox="0 0 100 40" aria-hidden="true">
        ${tenSpots(held).map((spot, index) => seedTemplate(spot, index, gold(ten * 10 + index)))}
      </svg>`,
  );

/** A few seeds lie in a line, and more in tens. */
export const handSeeds = (seeds: number): TemplateResult[] =>
  seeds > 6
    ? seedsInTens(seeds, () => true)
    : range(1, seeds).map(
        (index) =>
          html`<svg class="one" viewBox="-11 -11 22 22" aria-hidden="true">
            ${seedTemplate({ x: 0, y: 0, radius: 10 }, index, true)}
          </svg>`,
      );
