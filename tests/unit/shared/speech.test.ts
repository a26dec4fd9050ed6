import { afterEach, expect, it, vi } from 'vitest';
import { clockWaitingForSpeech } from '../../../src/shared/ui/speech.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('lets a sentence be finished before the next step', () => {
  vi.useFakeTimers();
  const speechSynthesis = { speaking: true };
  vi.stubGlobal('window', { speechSynthesis, setInterval });
  const step = vi.fn();
  clockWaitingForSpeech.setTimeout(step, 800);
  vi.advanceTimersByTime(4000);
  expect(step).not.toHaveBeenCalled();
  speechSynthesis.speaking = false;
  vi.advanceTimersByTime(4000);
  expect(step).toHaveBeenCalledOnce();
});
