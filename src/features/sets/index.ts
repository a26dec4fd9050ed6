export { readSet, setAddress, setInAddress, writeSet } from './model/link.ts';
export { offersOn, offerWith } from './model/offers.ts';
export { exerciseOf, exercisesOf, kindsOfSkill } from './model/posing.ts';
export {
  EMPTY_SET,
  isOfOneHouse,
  lengthOf,
  MOST,
  type QuestionSet,
  type SetQuestion,
  withQuestions,
} from './model/question-set.ts';
export { BOARD_SKILLS, isEvidence, skillOf, skillsToFetch } from './model/skills.ts';
export { fetchSetPart, partsOfSet, posedSet, type SetPart } from './ui/later-sets.ts';
export { openedSet } from './ui/opened-set.ts';
