import { t } from '../../shared/ui/words.ts';
import type { Exercise } from '../model/kind.ts';
import { solvingOf } from './gestures.ts';
import { mime } from './ghost-hand.ts';
import type { OwareExercise } from './oware-exercise.ts';

const EVENTS = ['oware-attempt', 'oware-progress', 'oware-state', 'oware-finished'];

/** Lays a second card over one, in which the ghost hand does another question of the same kind. */
export async function workExample(card: OwareExercise, twin: Exercise): Promise<void> {
  const example = document.createElement('oware-exercise') as OwareExercise;
  Object.assign(example, { round: { length: 1, deal: () => twin }, className: 'example' });
  example.dataset.label = t('card-example');
  example.setAttribute('aria-hidden', 'true');
  example.style.height = `${card.offsetHeight}px`;
  // It is nobody's work.
  for (const type of EVENTS) example.addEventListener(type, (event) => event.stopPropagation());

  const watching = new AbortController();
  const close = (event: Event): void => {
    if (!event.isTrusted) return;
    if (event.composedPath().includes(example)) event.stopPropagation();
    example.remove();
    watching.abort();
  };
  for (const type of ['click', 'keydown']) {
    addEventListener(type, close, { capture: true, signal: watching.signal });
  }
  card.after(example);
  await new Promise(requestAnimationFrame);
  await mime(example, solvingOf(twin), true);
}
