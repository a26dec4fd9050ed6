import { speak } from '../../shared/ui/speech.ts';
import { voiceFor } from '../../shared/ui/voices.ts';
import { language } from '../../shared/ui/words.ts';
import { aids } from './aids.ts';

/** A browser often finds its voices only after the first task is on screen. */
let unsaid: readonly string[] = [];
// Before Safari 16, speechSynthesis takes no listeners.
window.speechSynthesis?.addEventListener?.('voiceschanged', () => unsaid.length > 0 && say(unsaid));

/** The voice is looked up each time, since it may have been changed, even in another tab. */
export function say(texts: readonly string[]): void {
  const voice = aids.voice && voiceFor(language);
  unsaid = aids.voice && !voice ? texts : [];
  if (voice) speak(voice, texts);
}

/** Reads the teaching, the task and the reply that can be seen round an element. */
export function readRound(element: Element): void {
  if (!aids.voice) return;
  const within = element.closest('.step, .work') ?? element.closest('.activity') ?? document;
  const parts = [
    ...within.querySelectorAll<HTMLElement>(
      '.words p, .own-words, .task p, .said, .listed [data-do=choice]',
    ),
  ];
  say(parts.filter((part) => part.offsetParent).map((part) => part.innerText));
}

document.addEventListener('oware-voice', () => aids.voice || window.speechSynthesis?.cancel());
