export { type OralQuestion, oralStep } from './model/oral.ts';
export { ownStanding } from './model/own-check.ts';
export { type CheckQuestion, questionsOf, writtenSum } from './model/questions.ts';
