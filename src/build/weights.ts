import { withoutLaterScripts, withoutRareScripts } from '../shared/later-scripts.ts';
import { sum } from '../shared/lists.ts';
import type { BuiltSite } from './built-site.ts';

const KB = 1000;

/** Gzipped bytes of a first visit, with nothing cached. A teacher's tools hold more than a child's. */
const budgetOf = (page: string): number =>
  /\/(record|planner|term|teach|make)\.html/.test(page) ? 200 * KB : 150 * KB;

/** The part of that which a lesson may wait for. */
const LESSON_START = 130 * KB;

/** What a page fetches once a skill or a lesson is chosen. */
const CHOICES = /<template id="(kinds|words|plan)-.*?<\/template>/gs;

/** As many skills as today's round asks. */
const CHOICES_WEIGHED = 3;

const assetsIn = (html: string): string[] => [...new Set(html.match(/assets\/[\w.-]+/g))];

/** The hashed files that a page may load. */
export const assetsOf = (site: BuiltSite, page: string): string[] => assetsIn(site.text(page));

export const assetsOfStart = (site: BuiltSite, page: string): string[] =>
  assetsIn(withoutLaterScripts(site.text(page)));

export const weightOfFiles = (site: BuiltSite, files: readonly string[]): number =>
  sum(files.map((file) => site.gzippedSize(file)));

/** Of a skill's kinds, its messages and a lesson's plan, each apart, the files of the heaviest few. */
function heaviestChoices(site: BuiltSite, html: string): string[] {
  const sorts = Map.groupBy(html.matchAll(CHOICES), ([, sort]) => sort);
  return [...sorts.values()].flatMap((choices) =>
    choices
      .map(([template]) => assetsIn(template))
      .sort((a, b) => weightOfFiles(site, b) - weightOfFiles(site, a))
      .slice(0, CHOICES_WEIGHED)
      .flat(),
  );
}

export function assetsOfVisit(site: BuiltSite, page: string): string[] {
  const html = site.text(page);
  return [...new Set([...assetsIn(withoutRareScripts(html)), ...heaviestChoices(site, html)])];
}

/** The service worker comes after the page is ready, so it costs data but no waiting. */
export const weigh = (site: BuiltSite, page: string, assets = assetsOfVisit): number =>
  weightOfFiles(site, [page, 'icon.svg', 'service-worker.js', ...assets(site, page)]);

export const kilobytes = (bytes: number): string => `${(bytes / KB).toFixed(1)} KB`;

export const overBudget = (what: string, bytes: number, budget: number): string[] =>
  bytes > budget
    ? [
        `${what} is over its budget: ${kilobytes(bytes)} gzipped, where ${kilobytes(budget)} is allowed`,
      ]
    : [];

export const weightFaults = (site: BuiltSite): string[] =>
  site
    .pages()
    .flatMap((page) => [
      ...overBudget(page, weigh(site, page), budgetOf(page)),
      ...(page.includes('/lessons/')
        ? overBudget(`The start of ${page}`, weigh(site, page, assetsOfStart), LESSON_START)
        : []),
    ]);
