import { afterEach, expect, it, vi } from 'vitest';
import { chooseVoice, voiceFor, voicesFor } from '../../../src/shared/ui/voices.ts';

afterEach(() => vi.unstubAllGlobals());

const voice = (name, lang, more = {}) => {
  return { name, lang, voiceURI: name, localService: true, default: false, ...more };
};

function onDevice(languages, voices) {
  const stored = new Map();
  vi.stubGlobal('navigator', { languages });
  vi.stubGlobal('window', { speechSynthesis: { getVoices: () => voices } });
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
}

const namesFor = (language) => voicesFor(language).map(({ name }) => name);

it('leaves out Safari’s jokes, even under translated names, and puts its robots last', () => {
  const apple = (name, lang, id) =>
    voice(name, lang, { default: true, voiceURI: `com.apple.${id}` });
  onDevice(
    ['fr-FR'],
    [
      apple('Albert', 'en-US', 'speech.synthesis.voice.Albert'),
      apple('Mauvaises nouvelles', 'en-US', 'speech.synthesis.voice.BadNews'),
      apple('Grand-mère', 'en-US', 'eloquence.en-US.Grandma'),
      apple('Eddy', 'fr-FR', 'eloquence.fr-FR.Eddy'),
      apple('Amélie', 'fr-CA', 'voice.compact.fr-CA.Amelie'),
      apple('Samantha', 'en-US', 'voice.compact.en-US.Samantha'),
      apple('Thomas', 'fr-FR', 'voice.compact.fr-FR.Thomas'),
    ],
  );
  expect(namesFor('en')).toEqual(['Samantha', 'Grand-mère']);
  expect(namesFor('fr')).toEqual(['Thomas', 'Amélie', 'Eddy']);
});

it.each([
  [['en-NG', 'en'], 'en_NG'],
  [['en-GH', 'en-GB', 'en-US'], 'en_GB'],
  [['hu-HU'], 'en_US'],
])('of the regions that Android lists, a phone set to %j takes %s', (languages, wanted) => {
  const listed = ['en_AU', 'en_GB', 'en_NG', 'en_US'];
  onDevice(
    languages,
    listed.map((lang, index) => voice(lang, lang, { default: index === 0 })),
  );
  expect(voiceFor('en').name).toBe(wanted);
});

it('takes the system’s own voice among equals, and none that needs the network', () => {
  onDevice(
    ['en-US'],
    [
      voice('Online', 'en-US', { localService: false }),
      voice('David', 'en-US'),
      voice('Zira', 'en-US', { default: true }),
    ],
  );
  expect(namesFor('en')).toEqual(['Zira', 'David']);
});

it('reads a language however it is written, and passes over what is none', () => {
  const langs = ['fra-FRA-f000', 'fry-NLD', 'fr', 'FR_ca', '', '*', 'french'];
  onDevice(
    [],
    langs.map((lang) => voice(lang, lang)),
  );
  expect(namesFor('fr')).toEqual(['fra-FRA-f000', 'fr', 'FR_ca']);
});

it('keeps a choice for each language, for as long as the device has that voice', () => {
  const voices = [voice('Daniel', 'en-US'), voice('Thomas', 'fr-FR'), voice('Karen', 'en-AU')];
  onDevice(['en-US'], voices);
  chooseVoice('en', voices[2]);
  expect([voiceFor('en').name, voiceFor('fr').name]).toEqual(['Karen', 'Thomas']);
  voices.pop();
  expect(voiceFor('en').name).toBe('Daniel');
});
