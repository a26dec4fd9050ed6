type Voice = SpeechSynthesisVoice;

/** Apple's jokes. Their names may be translated, so those in their `voiceURI` are here too. */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/** Hard for a child to follow, but better than none. */
const ROBOTIC =
  /eloquence|espeak|\b(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;

const is = (kind: RegExp, { name, voiceURI }: Voice): boolean => kind.test(`${name} ${voiceURI}`);

/** Android writes en-GB as `en_GB` in Chrome, and as `eng-GBR-f000` in Firefox. */
function localeOf({ lang }: Voice): string {
  const [, language = 'und', region = ''] = /^([a-z]{2,3})(?:[-_]([a-z]{2})|\b)/i.exec(lang) ?? [];
  return `${new Intl.Locale(language).language}-${region.toUpperCase()}`;
}

/** The voices of a language that need no network, and so send no text away. The best is first. */
export function voicesFor(language: string): Voice[] {
  // Android lists regions that it has not installed. It surely has its own, and likely the main one.
  const likely = [
    ...navigator.languages,
    `${language}-${new Intl.Locale(language).maximize().region}`,
  ];
  const place = (voice: Voice): number => [...likely, localeOf(voice)].indexOf(localeOf(voice));
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && localeOf(voice).startsWith(`${language}-`))
    .filter((voice) => !is(NOVELTY, voice))
    .sort(
      (a, b) =>
        Number(is(ROBOTIC, a)) - Number(is(ROBOTIC, b)) ||
        place(a) - place(b) ||
        Number(b.default) - Number(a.default),
    );
}

const keyOf = (language: string): string => `oware-voice ${language}`;

/** Where storage is blocked or full, a choice lasts as long as the page. */
let unsaved: string | undefined;

/** For a page that reads nothing from the device. It speaks with the best voice. */
export function ignoreChosenVoice(): void {
  unsaved = '';
}

export function chooseVoice(language: string, { voiceURI }: Voice): void {
  try {
    localStorage.setItem(keyOf(language), voiceURI);
  } catch {
    unsaved = voiceURI;
  }
}

function chosenFor(language: string): string | null {
  try {
    return unsaved ?? localStorage.getItem(keyOf(language));
  } catch {
    return null;
  }
}

/** The voice that was chosen on this device, while the device has it, and otherwise the best. */
export function voiceFor(language: string): Voice | undefined {
  const [voices, chosen] = [voicesFor(language), chosenFor(language)];
  return voices.find(({ voiceURI }) => voiceURI === chosen) ?? voices[0];
}
