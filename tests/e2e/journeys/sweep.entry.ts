// Bundled, and run inside a lesson: there are thousands of frames, too many to ask for one by one.
import { mark } from '../../../src/exercises/model/marking.ts';
import { answersTo } from '../../content/answers.ts';
import { faultsOnScreen } from './screen-faults.ts';

const faults = new Set();
const met = new Set();
const isNew = (card, ...names) => met.size < met.add(`${card.id} ${names}`).size;
const button = (card, name) => card.querySelector(`[data-do="${name}"]:not([aria-disabled])`);

async function look(card): Promise<void> {
  await card.updateComplete;
  // Frames that differ only in their digits and their seeds take the same room.
  const words = [...card.querySelectorAll('.task p, .said, .sentence, .tools')];
  const shape = words.map(({ textContent }) => textContent.replace(/\d/g, 0));
  if (!isNew(card, shape, card.querySelector('.stage').className)) return;
  for (const part of card.querySelectorAll('oware-board, oware-hands, oware-pad')) {
    await part.updateComplete;
  }
  // What stands around the step was looked at when the step opened.
  for (const fault of faultsOnScreen(card.closest('.step'))) faults.add(`${card.id}: ${fault}`);
}

async function tryMove(card, wants): Promise<void> {
  const tap = (place) => card.querySelector(`[data-place="${place}"]`).click();
  const answer = (yes) => button(card, yes ? 'yes' : 'no').click();
  if (isNew(card, card.moment.title.id)) {
    await look(card, button(card, 'hint').click());
    if (wants.by === 'answer') await look(card, answer(!wants.yes));
    for (const place of wants.by === 'tap' ? ['south', 0, 3, 8, 11] : []) {
      if (place !== wants.place) await look(card, tap(place));
    }
  }
  if (wants.by === 'answer') answer(wants.yes);
  else tap(wants.place ?? 0);
}

/** Takes a hint or gives an answer whose reply has not been seen, or else the right answer. */
function tryQuestion(card): void {
  const { exercise, state } = card;
  const isUnseen = (...names) =>
    isNew(card, exercise.kind, exercise.level, state.line.length, names);
  if (state.hints < 3 && isUnseen('hint', state.hints)) return button(card, 'hint').click();
  const tooFew = exercise.entry.by === 'houses' ? [exercise.solution.slice(1)] : [];
  const wrong = [...tooFew, ...answersTo(exercise)].find((given) => {
    const { is, show, why } = mark(exercise, given);
    if (is === 'unreadable') return isUnseen(why.id);
    return is === 'wrong' && isUnseen(...new Set(show.map(({ say, mode }) => say?.id ?? mode)));
  });
  card.actor.send({ type: 'answer', given: wrong ?? exercise.solution });
}

/** Gives what does not fit, and how many frames and replies were tried. */
window.sweepLesson = async () => {
  // Nothing is stored, which is the slow part, and no step leads on by itself.
  for (const type of ['attempt', 'progress', 'state', 'finished']) {
    addEventListener(`oware-${type}`, (event) => event.stopPropagation(), true);
  }
  for (const step of document.querySelectorAll('.step')) {
    history.replaceState(null, '', `#${step.dataset.step}`);
    dispatchEvent(new Event('hashchange'));
    const card = step.querySelector('[data-activity]');
    for (const fault of faultsOnScreen()) faults.add(`${step.dataset.step}: ${fault}`);
    while (card && (await look(card), !card.hasAttribute('data-done'))) {
      if (card.moment?.wants) await tryMove(card, card.moment.wants);
      else if (card.hasAttribute('data-asking')) tryQuestion(card);
      else (button(card, 'forward') ?? button(card, 'next')).click();
    }
  }
  return { faults: [...faults], tried: met.size };
};
