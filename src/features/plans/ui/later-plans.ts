import type { Skill } from '../../../exercises/model/skills.ts';
import { fetchKinds } from '../../../exercises/ui/later-kinds.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { fetchLaterData } from '../../../shared/ui/later.ts';
import { type Extras, materialsSentence } from '../model/materials.ts';
import type { PackLesson } from '../model/pack-choice.ts';

const plans = new Map<string, string>();

/** Fetches a lesson's plan, on a page that has `<LaterPlans>`. */
async function fetchPlan(id: string): Promise<boolean> {
  const plan = await fetchLaterData<string>(`plan-${id}`);
  if (plan) plans.set(id, plan);
  return plans.has(id);
}

/** Fetches a lesson's plan, and the kinds for its worksheets. */
export const fetchLesson = async ({ id, skill }: PackLesson): Promise<boolean> =>
  (await Promise.all([fetchPlan(id), fetchKinds(skill)])).every(Boolean);

/** A lesson for its plan, or a skill for its kinds of question. */
export type PlanOrKinds = Pick<PackLesson, 'id'> | Skill;

export const fetchPlanOrKinds = (wanted: PlanOrKinds): Promise<boolean> =>
  typeof wanted === 'string' ? fetchKinds(wanted) : fetchPlan(wanted.id);

export function copyOfPlan({ id }: Pick<PackLesson, 'id'>): DocumentFragment {
  const plan = plans.get(id);
  if (!plan) throw new Error(`The plan of ${id} has not been fetched`);
  return document.createRange().createContextualFragment(plan);
}

/** Rewrites the materials in a copy of a plan, for so many pupils. */
export function countMaterials(plan: ParentNode, pupils: number, t: Translate): void {
  const list = plan.querySelector<HTMLElement>('[data-materials]');
  const extras = JSON.parse(list?.dataset.materials ?? '{}') as Extras;
  list?.replaceChildren(materialsSentence(pupils, [extras], t));
}
