import { isOneScreen } from '../../shared/ui/one-screen.ts';
import { aids, isInHand } from './aids.ts';
import type { CardParts } from './parts.ts';

/** Semitones above the first seed's note. Any run of these sounds well. */
const PENTATONIC = [0, 2, 4, 7, 9];
const FIRST_HZ = 330;
const HIGHEST_SEED = 15;

let audio: AudioContext | undefined;

/** Only one screen has the button that mutes them. */
const areWanted = (): boolean => aids.sound && isOneScreen();

// A browser lets sound begin only during a tap.
addEventListener(
  'click',
  ({ isTrusted }) => {
    if (isTrusted && areWanted() && audio?.state !== 'running')
      void (audio ??= new AudioContext()).resume();
  },
  true,
);

/** Some notes in turn, each of which dies away in so many seconds. */
type Tune = readonly [semitones: readonly number[], seconds: number];

function pluck(audio: AudioContext, [semitones, seconds]: Tune): void {
  for (const [index, semitone] of semitones.entries()) {
    const start = audio.currentTime + index * 0.08;
    const frequency = FIRST_HZ * 2 ** (semitone / 12);
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(fading).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}

function semitoneOf(count: number): number {
  const seed = Math.min(Math.max(count, 1), HIGHEST_SEED) - 1;
  // Past the top of the scale it still rises, but slowly enough to stay pleasant.
  const beyond = Math.max(0, count - HIGHEST_SEED) / 4;
  return 12 * Math.floor(seed / 5) + (PENTATONIC[seed % 5] ?? 0) + beyond;
}

/** Captured seeds come into the hand with a tag on their house, which lifted ones don't. */
function isCapture(
  { scene: { board: before } }: CardParts,
  { scene: { board } }: CardParts,
): boolean {
  const tags = Object.keys(board?.tags ?? {});
  return tags.length > 0 && (board?.hand ?? 0) > (before?.hand ?? Infinity);
}

/** A success, a capture or one more seed. */
function tuneOf(before: CardParts, now: CardParts): Tune | undefined {
  if (now.note?.tone === 'good' && before.note?.tone !== 'good') return [[12, 16, 19, 24], 0.35];
  if (isCapture(before, now)) return [[-5, 7], 0.2];
  // Seeds that are dealt reach the same number in one house after another.
  const isAnotherSeed =
    now.count !== before.count || now.scene.apparatus !== before.scene.apparatus;
  return now.count !== undefined && isAnotherSeed ? [[semitoneOf(now.count)], 0.09] : undefined;
}

/** Sounds whatever a card has just come to show. */
export function soundChange(card: HTMLElement, before: CardParts, now: CardParts): void {
  const tune = areWanted() && tuneOf(before, now);
  // Finding the card in hand lays out the page, so it is asked last.
  if (audio && tune && isInHand(card)) pluck(audio, tune);
}
