import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { voiceFor } from '../../shared/ui/voices.ts';
import { language, t } from '../../shared/ui/words.ts';
import { aids, changeAids, isInHand } from './aids.ts';
import { readRound, say } from './voice.ts';
import { VoicedElement } from './voiced-element.ts';

/**
 * Switches the page's voice on and off. In a card, it also says each new count, text and task.
 * Without a voice it shows nothing.
 */
@customElement('oware-read-aloud')
export class ReadAloud extends VoicedElement {
  /** What the pupil is to do. It is said again when there is nothing else to say. */
  @property() task = '';
  @property() text?: string;
  @property({ attribute: false }) count?: number;
  private hasSpoken = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.hasSpoken) say([]);
  }

  private toggle(): void {
    changeAids({ voice: !aids.voice });
    // On another page than ours, it has only what it was given.
    if (this.task && !this.closest('.activity')) say([this.text ?? '', this.task].filter(Boolean));
    else readRound(this);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const card = this.closest<HTMLElement>('.activity');
    if (!aids.voice || changed.size === 0 || !(card ? isInHand(card) : this.task)) return;
    this.hasSpoken = true;
    if (card && changed.has('task') && !changed.get('task')) return readRound(this);
    const news: string[] = [];
    if (changed.has('count') && this.count !== undefined) news.push(String(this.count));
    if (changed.has('text') && this.text) news.push(this.text);
    const quiet = !this.text && this.count === undefined;
    if (changed.has('task') || (quiet && changed.has('text'))) news.push(this.task);
    if (news.length > 0) say(news.filter(Boolean));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!voiceFor(language)) return nothing;
    const label = t('pupil-read-aloud');
    return html`<button
      aria-label=${label}
      title=${label}
      aria-pressed=${aids.voice}
      @click=${this.toggle}
    ></button>`;
  }
}
