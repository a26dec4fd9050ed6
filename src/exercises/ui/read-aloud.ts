import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../shared/ui/light-element.ts';
import { speak, voiceFor } from '../../shared/ui/speech.ts';
import { language, t } from '../../shared/ui/words.ts';

/** Once switched on, it says each new count, text and task. Without a voice it shows nothing. */
@customElement('oware-read-aloud')
export class ReadAloud extends LightElement {
  /** What the pupil is to do. It is said again when there is nothing else to say. */
  @property() task = '';
  @property() text?: string;
  @property({ attribute: false }) count?: number;
  @state() private voice = voiceFor(language);
  @state() private on = false;

  // A browser often finds its voices only after the page has loaded.
  private readonly findVoice = (): void => {
    this.voice = voiceFor(language);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    window.speechSynthesis?.addEventListener('voiceschanged', this.findVoice);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.speechSynthesis?.removeEventListener('voiceschanged', this.findVoice);
    if (this.on && this.voice) speak(this.voice, []);
  }

  private toggle(): void {
    this.on = !this.on;
    if (this.voice) speak(this.voice, this.on ? [this.text ?? '', this.task].filter(Boolean) : []);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const news: string[] = [];
    if (changed.has('count') && this.count !== undefined) news.push(String(this.count));
    if (changed.has('text') && this.text) news.push(this.text);
    const quiet = !this.text && this.count === undefined;
    if (changed.has('task') || (quiet && changed.has('text'))) news.push(this.task);
    if (this.on && this.voice && news.length > 0) speak(this.voice, news);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.voice) return nothing;
    const label = t('pupil-read-aloud');
    return html`<button
      aria-label=${label}
      aria-pressed=${this.on}
      @click=${this.toggle}
    ></button>`;
  }
}
