// Cuts a fetched plan into screens. The words are those of the printed plan.
import { range, sum } from '../../../shared/lists.ts';
import { t } from '../../../shared/ui/words.ts';
import { copyOfPlan, countMaterials } from '../../plans/index.ts';
import type { PlanStep } from '../model/steps.ts';

/** Lit leaves a node alone for as long as it is given the same one. */
const cuttings = new Map<string, HTMLElement>();

function cutting(id: string, selector: string, half?: PlanStep['half']): HTMLElement {
  const key = [id, selector, half].join();
  const kept = cuttings.get(key);
  if (kept) return kept;
  const cut = Object.assign(document.createElement('div'), { className: 'plan' });
  cut.append(...copyOfPlan({ id }).querySelectorAll(selector));
  if (half) keepHalf(cut, half);
  cuttings.set(key, cut);
  return cut;
}

const lengthOf = (parts: readonly Element[]): number =>
  sum(parts.map(({ textContent }) => textContent?.length ?? 0));

/** Cuts the list where the halves are most even. The first also says how the part is run. */
function keepHalf(part: HTMLElement, half: PlanStep['half']): void {
  const items = [...part.querySelectorAll('ol > li')];
  const opening = [...part.querySelectorAll('.plan-routine, .plan-minutes')];
  const gap = (at: number): number =>
    Math.abs(lengthOf([...opening, ...items.slice(0, at)]) - lengthOf(items.slice(at)));
  const [middle = 1] = range(1, items.length - 1).sort((a, b) => gap(a) - gap(b));
  const others = half === 'first' ? items.slice(middle) : [...opening, ...items.slice(0, middle)];
  for (const other of others) other.remove();
  if (half === 'second') part.querySelector('ol')?.setAttribute('start', String(middle + 1));
}

export const partsOf = (id: string, { parts, half }: Omit<PlanStep, 'is'>): HTMLElement =>
  cutting(id, parts.map((part) => `[data-part=${part}]`).join(), half);

/** The aim, the materials, how to read the plan, and the idea behind it. */
export function outlineOf(id: string, pupils?: number): HTMLElement {
  const outline = cutting(id, '.plan-outline, header > .plan-routine, [data-part=game]');
  if (pupils) countMaterials(outline, pupils, t);
  return outline;
}
