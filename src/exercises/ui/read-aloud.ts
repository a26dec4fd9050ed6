import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { speak } from '../../shared/ui/speech.ts';
import { voiceFor } from '../../shared/ui/voices.ts';
import { language, t } from '../../shared/ui/words.ts';
import { VoicedElement } from './voiced-element.ts';

/** The voice is looked up each time, since it may have been changed, even in another tab. */
function say(texts: readonly string[]): void {
  const voice = voiceFor(language);
  if (voice) speak(voice, texts);
}

/** Once switched on, it says each new count, text and task. Without a voice it shows nothing. */
@customElement('oware-read-aloud')
export class ReadAloud extends VoicedElement {
  /** What the pupil is to do. It is said again when there is nothing else to say. */
  @property() task = '';
  @property() text?: string;
  @property({ attribute: false }) count?: number;
  @state() private on = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.on) say([]);
  }

  private toggle(): void {
    this.on = !this.on;
    say(this.on ? [this.text ?? '', this.task].filter(Boolean) : []);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const news: string[] = [];
    if (changed.has('count') && this.count !== undefined) news.push(String(this.count));
    if (changed.has('text') && this.text) news.push(this.text);
    const quiet = !this.text && this.count === undefined;
    if (changed.has('task') || (quiet && changed.has('text'))) news.push(this.task);
    if (this.on && news.length > 0) say(news);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!voiceFor(language)) return nothing;
    const label = t('pupil-read-aloud');
    return html`<button
      aria-label=${label}
      aria-pressed=${this.on}
      @click=${this.toggle}
    ></button>`;
  }
}
