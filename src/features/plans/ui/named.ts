import type { Plan } from '../model/plan.ts';

/** The props of an embed that stands for something named in plan.yaml. */
export interface Named {
  readonly plan: Plan;
  readonly of: string;
}
