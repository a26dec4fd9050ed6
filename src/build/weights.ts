import { gzipSync } from 'node:zlib';
import { sum } from '../shared/lists.ts';
import type { BuiltSite } from './built-site.ts';
import { inlineScriptsIn } from './security-policy.ts';

/** Gzipped bytes of a first visit, with nothing cached. */
export interface Weight {
  readonly total: number;
  readonly script: number;
  readonly fonts: number;
}

const KB = 1000;
const FONTS = 45 * KB;

/** The first line that matches a page is its budget. */
const BUDGETS: readonly (readonly [RegExp, Weight])[] = [
  [/\/lessons\//, { total: 130 * KB, script: 80 * KB, fonts: FONTS }],
  // A teacher's tools read spreadsheets, and draw questions of every kind.
  [/\/(record|planner)\.html/, { total: 200 * KB, script: 130 * KB, fonts: FONTS }],
  // The computer opponent's worker travels as text in one of the page's scripts.
  [/\/play\.html/, { total: 150 * KB, script: 90 * KB, fonts: FONTS }],
  [/./, { total: 140 * KB, script: 80 * KB, fonts: FONTS }],
];

/** The hashed files that a page loads. */
export const assetsOf = (site: BuiltSite, page: string): string[] => [
  ...new Set(site.text(page).match(/assets\/[\w.-]+/g)),
];

export function weigh(site: BuiltSite, page: string): Weight {
  const files = [page, 'icon.svg', ...assetsOf(site, page)];
  const size = (kind: RegExp): number =>
    sum(files.filter((file) => kind.test(file)).map((file) => site.gzippedSize(file)));
  // The service worker comes after the page is ready, so it costs data but no waiting.
  const worker = site.gzippedSize('service-worker.js');
  const inline = gzipSync(inlineScriptsIn(site.text(page)).join('')).length;
  return { total: worker + size(/./), script: inline + size(/\.js$/), fonts: size(/\/fonts\./) };
}

export const kilobytes = (bytes: number): string => `${(bytes / KB).toFixed(1)} KB`;

export const weightFaults = (site: BuiltSite): string[] =>
  site.pages().flatMap((page) => {
    const weight = weigh(site, page);
    const [, budget = weight] = BUDGETS.find(([pattern]) => pattern.test(page)) ?? [];
    return (['total', 'script', 'fonts'] as const)
      .filter((part) => weight[part] > budget[part])
      .map(
        (part) =>
          `${page} is over its ${part} budget: ${kilobytes(weight[part])} gzipped, where ${kilobytes(budget[part])} is allowed`,
      );
  });
