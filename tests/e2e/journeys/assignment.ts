// A set as an assignment: the teacher's link, a pupil's sitting and the code. It is in English.
import { expect, type Page } from '@playwright/test';
import { answerWrong } from './activities.ts';
import { doTask, nextTask } from './lesson.ts';
import { answerRight } from './pupil.ts';
import { button, enterClass } from './record.ts';

/** On `record.html#view=work&made=…` with no class, starts one. Gives the link for its pupils. */
export async function assignToNewClass(teacher: Page, names: string[]): Promise<string> {
  await enterClass(teacher, names);
  return teacher.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** Goes through any explanation, which may ask the pupil to sow by hand. */
export async function nextQuestion(card) {
  let task = await nextTask(card);
  for (; task && !task.solution; task = await nextTask(card)) await doTask(card, task);
  return task;
}

/** Answers the next question: at once, or wrongly at both tries. */
export async function sitQuestion(pupil: Page, result: 'alone' | 'wrong'): Promise<void> {
  const card = pupil.locator('oware-exercise');
  for (const answer of result === 'alone' ? [answerRight] : [answerWrong, answerWrong]) {
    await nextQuestion(card);
    await answer(card);
  }
}

/** Answers the questions that are left. Gives the code, and the link in its QR code. */
export async function finishSitting(pupil: Page, results: ('alone' | 'wrong')[]) {
  for (const result of results) await sitQuestion(pupil, result);
  await nextQuestion(pupil.locator('oware-exercise'));
  return {
    code: await pupil.locator('.hand-in-code').innerText(),
    scan: await pupil.getByRole('link', { name: 'Teacher: take' }).getAttribute('href'),
  };
}

/** Saves a code for a pupil, such as `1. Ama`. With no code, it is the one that was scanned. */
export async function takeIn(teacher: Page, pupil: string, code?: string): Promise<void> {
  const form = teacher.locator('oware-hand-in');
  if (code) await form.getByRole('textbox').fill(code);
  await form.getByRole('combobox').selectOption({ label: pupil });
  await button(teacher, 'Save the result').click();
  await expect(form.getByRole('status')).toContainText('Saved for');
}
