import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';

const HYDRATION_MARKERS = /<!--\/?lit-(?:part|node)[^>]*-->|<\?>/g;
const INDENTATION = /[ \n]*\n[ \n]*/g;

/** A Lit template as plain HTML, for readers without scripts, for paper and for first paint. */
export const still = (template: unknown): string =>
  collectResultSync(render(template, { elementRenderers: [] }))
    .replace(HYDRATION_MARKERS, '')
    .replace(INDENTATION, ' ');
