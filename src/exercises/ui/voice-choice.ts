import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { speak } from '../../shared/ui/speech.ts';
import { chooseVoice, voiceFor, voicesFor } from '../../shared/ui/voices.ts';
import { language, t } from '../../shared/ui/words.ts';
import { VoicedElement } from './voiced-element.ts';

/** Changes the voice that reads aloud on this device. Without a voice it shows nothing. */
@customElement('oware-voice-choice')
export class VoiceChoice extends VoicedElement {
  private choose(voice: SpeechSynthesisVoice | undefined): void {
    if (!voice) return;
    chooseVoice(language, voice);
    speak(voice, [t('pupil-voice-sample')]);
    // The header has one for a narrow screen and one for a wide one.
    for (const one of document.querySelectorAll<VoiceChoice>(this.localName)) one.requestUpdate();
  }

  protected override render(): TemplateResult | typeof nothing {
    const chosen = voiceFor(language);
    if (!chosen) return nothing;
    const voices = voicesFor(language);
    const onChange = ({ target }: Event): void =>
      this.choose(voices[(target as HTMLSelectElement).selectedIndex]);
    return html`<label class="field">
        ${t('pupil-voice')}
        <select translate="no" @change=${onChange}>
          ${voices.map(
            ({ name, voiceURI }) =>
              html`<option .selected=${voiceURI === chosen.voiceURI}>${name}</option>`,
          )}
        </select>
      </label>
      <small>${t('pupil-voice-hint')}</small>`;
  }
}
