export {
  addressOf,
  type AssignedQuestion,
  type Assignment,
  pupilsLink,
  questionsOf,
  readAssignment,
  shortAddress,
} from './model/assignment.ts';
export { type DrawnAssignment, inAskingOrder, MOST_QUESTIONS, MOST_SETS } from './model/drawn.ts';
export { codeLength, haveSameCode, readCode, spacedCode } from './model/hand-in-code.ts';
export { withSlips } from './model/hand-in-link.ts';
export { assignmentSummary, assignmentTitle, numberedTitle, skillsInWords } from './ui/wording.ts';
