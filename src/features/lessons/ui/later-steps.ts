import { runLaterScripts } from '../../../shared/ui/later.ts';

const notes = document.querySelectorAll<HTMLElement>('.not-arrived');

/** Fetches the scripts of puzzles and games. If that fails, their steps say so and can ask again. */
export async function fetchLaterSteps(): Promise<void> {
  for (const note of notes) note.hidden = true;
  const haveArrived = await runLaterScripts('soon');
  for (const note of notes) note.hidden = haveArrived;
}

for (const note of notes) note.querySelector('button')?.addEventListener('click', fetchLaterSteps);
