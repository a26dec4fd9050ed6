export type { Part } from './model/timetable.ts';
export {
  copyOfPlan,
  countMaterials,
  fetchPlanOrKinds,
  type PlanOrKinds,
} from './ui/later-plans.ts';
export { CLASS_SIZE, type PackLesson } from './model/pack-choice.ts';
export { GROUP_SIZE, materialsSentence } from './model/materials.ts';
export { packLessons } from './ui/pack-lessons.ts';
export { worksheetsFor } from './ui/pack-worksheets.ts';
export { answerKeys, folded, planFor } from './ui/pack.ts';
export { paperChooser } from './ui/paper-chooser.ts';
