/** Says each text in turn, in place of whatever was being said. */
export function speak(voice: SpeechSynthesisVoice, texts: readonly string[]): void {
  speechSynthesis.cancel();
  for (const text of texts) {
    const utterance = new SpeechSynthesisUtterance(text);
    // Android ignores the voice unless the language is set too.
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }
}

/** A machine's clock on which a wait starts over for as long as something is being said. */
export const clockWaitingForSpeech = {
  setTimeout(act: () => void, wait: number): number {
    const timer = window.setInterval(() => {
      if (window.speechSynthesis?.speaking) return;
      clearInterval(timer);
      act();
    }, wait);
    return timer;
  },
  clearTimeout: (timer: number): void => clearInterval(timer),
};
