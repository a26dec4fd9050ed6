import { createActor } from 'xstate';
import type { CardHost } from '../../../exercises/ui/card-host.ts';
import { dismissGhost } from '../../../exercises/ui/ghost-hand.ts';
import { readRound } from '../../../exercises/ui/voice.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { placesIn } from '../../../pupil/model/places.ts';
import { isOneScreen, showOneScreen } from '../../../shared/ui/one-screen.ts';
import { END, playerMachine } from '../model/player.ts';
import { type Outline, placeToResume } from '../model/standing.ts';
import { markSteps } from './step-marks.ts';

const idOf = (step: HTMLElement): string => step.dataset.step ?? '';

/** A step is named by its own id, or by any anchor in it, such as a heading's. */
function stepAt(hash: string): string {
  const name = new URLSearchParams(`=${hash.slice(1)}`).get('') ?? '';
  return document.getElementById(name)?.closest<HTMLElement>('.step')?.dataset.step ?? name;
}

/** Shows a lesson's page one step at a time, or else whole. */
export function playLesson(page: HTMLElement, outline: Outline, logbook: Logbook): void {
  const steps = [...page.querySelectorAll<HTMLElement>('.step')];
  const ids = steps.map(idOf).filter((id) => id !== END);
  const list = document.querySelector<HTMLDialogElement>('dialog.steps');
  const player = createActor(playerMachine, { input: ids }).start();
  const current = (): HTMLElement | undefined => steps[player.getSnapshot().context.at];
  const mark = (): void => markSteps(logbook.work, outline, player.getSnapshot().context);

  function show(): void {
    const step = current();
    if (!step) return;
    dismissGhost();
    // A move that is being watched must not play on unseen.
    page.querySelector<HTMLElement>('[data-current] [data-do=pause]')?.click();
    for (const one of steps) one.toggleAttribute('data-current', one === step);
    mark();
    // So the ghost hand finds it in sight.
    step.querySelector<CardHost>('.activity')?.requestUpdate?.();
    if (isOneScreen()) readRound(step);
  }

  /** The child has moved on, so the address and the focus follow. */
  function arrive(): void {
    const step = current();
    if (!step) return;
    list?.close();
    const address = new URL(`#${idOf(step)}`, location.href);
    if (isOneScreen()) address.searchParams.delete('view');
    else address.searchParams.set('view', 'page');
    history.replaceState(null, '', address);
    const start = step.offsetParent ? step.querySelector<HTMLElement>('.words') : null;
    (start ?? document.querySelector<HTMLElement>('.onward a'))?.focus({ preventScroll: true });
    if (isOneScreen()) scrollTo(0, 0);
    else document.activeElement?.scrollIntoView();
  }

  const send: typeof player.send = (event) => (player.send(event), arrive());

  function leave(step: HTMLElement): void {
    if (step !== current()) player.send({ type: 'go', to: idOf(step) });
    send({ type: 'onward' });
  }

  const acts: Record<string, (() => void) | undefined> = {
    'step-back': () => send({ type: 'back' }),
    steps: () => list?.showModal(),
    'close-steps': () => list?.close(),
    view: () => (showOneScreen(!isOneScreen()), show(), arrive()),
  };
  document.addEventListener('click', ({ target }) => {
    const pressed = (target as Element).closest<HTMLElement>('button');
    const { do: act = '', to } = pressed?.dataset ?? {};
    if (to) send({ type: 'go', to, isErrand: pressed?.matches('.skipped *') });
    else acts[act]?.();
  });

  for (const step of steps) {
    const card = step.querySelector<CardHost>('.activity:not(.look)');
    if (card) card.onward = () => leave(step);
    else step.querySelector('[data-do=next]')?.addEventListener('click', () => leave(step));
    step.addEventListener('oware-finished', () => isOneScreen() && leave(step));
  }

  // The stored place leads the way when it changes by another hand: another child's, or another tab's.
  let known: string | undefined;
  let isOwnChange = [...ids, END].includes(stepAt(location.hash));
  page.addEventListener('oware-progress', () => (isOwnChange = true));
  logbook.subscribe(() => {
    const { work, pupil } = logbook;
    const now = JSON.stringify([pupil, ...placesIn(work, outline.lesson)]);
    if (now !== known && !isOwnChange) {
      const to = placeToResume(work, outline) ?? ids[0] ?? END;
      if (to !== current()?.dataset.step) player.send({ type: 'go', to });
      if (known && isOneScreen())
        history.replaceState(null, '', location.pathname + location.search);
    }
    [known, isOwnChange] = [now, false];
    mark();
  });

  player.subscribe(show);
  const follow = (): void => player.send({ type: 'go', to: stepAt(location.hash) });
  addEventListener('hashchange', follow);
  follow();
}
