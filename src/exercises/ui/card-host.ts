import '../../board/ui/oware-board.ts';
import './read-aloud.ts';
import './voice-choice.ts';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Viewer } from '../../board/model/board-view.ts';
import { control } from '../../shared/ui/controls.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import { LightElement } from '../../shared/ui/light-element.ts';
import { newId } from '../../shared/ui/new-id.ts';
import { isOneScreen } from '../../shared/ui/one-screen.ts';
import { t } from '../../shared/ui/words.ts';
import type { Attempt } from '../model/attempt.ts';
import type { Results } from '../model/round.ts';
import { aids, changeAids, isInHand } from './aids.ts';
import { mime } from './ghost-hand.ts';
import type { CardParts } from './parts.ts';
import { soundChange } from './sounds.ts';
import { cardTemplate } from './template.ts';
import { readRound } from './voice.ts';
import { turnToWake } from './waking.ts';

declare global {
  interface OwareEvents {
    'oware-attempt': Attempt;
    'oware-progress': { readonly done: number; readonly of: number };
    'oware-finished': Results;
    /** The learner has changed the host's `state`. */
    'oware-state': undefined;
  }
}

/** Where the focus goes when what held it has gone, best first. */
const LANDINGS = [
  'oware-pad',
  '[data-asking] oware-hands',
  '.squares button',
  '[data-do=sign], [data-do=choice]',
  '.tools .primary',
  'oware-board',
  '.tools button:not([aria-disabled])',
];

/** An activity's card. It keeps the still that the build drew until it has parts to show. */
export abstract class CardHost extends LightElement {
  @property() you: Viewer = 'south';
  /** Names the activity in its attempts. Left out, each opening of it is another. */
  @property({ attribute: false }) name = newId();
  /** Leads to whatever follows. Given one, a finished card's large button is Next. */
  @property({ attribute: false }) onward?: () => void;
  private parts?: CardParts;
  private earlier?: CardParts;

  constructor() {
    super();
    // A child who taps the picture of a finger, or the hollow of the way on, doesn't know what to do.
    this.addEventListener('click', ({ target }) => {
      const isLost = (target as Element).matches('.way-on, .cue, .cue *');
      if (isLost && this.parts?.gesture) void mime(this, this.parts.gesture);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('activity');
  }

  /** False until the host has been given its activity. */
  protected get isReady(): boolean {
    return true;
  }

  protected abstract describe(): CardParts | undefined;

  /** Starts the machine afresh, if a change of properties calls for that. */
  protected abstract prepare(changed: PropertyValues): void;

  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const isStill = !this.hasUpdated && this.matches('.on-screen') && this.isReady;
    // A hidden tab draws no frames, and has nobody waiting to tap.
    if (isStill && !document.hidden) return turnToWake(this).then(() => this.performUpdate());
    this.performUpdate();
    return undefined;
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    this.prepare(changed);
    this.earlier = this.parts;
    this.parts = this.describe();
    return this.parts !== undefined;
  }

  protected override update(changed: PropertyValues): void {
    const held = this.contains(document.activeElement) ? document.activeElement : null;
    const byKeyboard = held?.matches(':focus-visible');
    super.update(changed);
    // The focus follows the task, from the board to the buttons and back.
    const leftIdle =
      this.earlier?.onPick && !this.parts?.onPick && this.querySelector('.tools .primary');
    if (held && (!held.isConnected || leftIdle)) this.refocus(byKeyboard);
    if (this.earlier && this.parts) soundChange(this, this.earlier, this.parts);
    // The board draws its houses a moment after the card.
    if (this.parts?.gesture) requestAnimationFrame(() => this.mimeIfNew());
  }

  private mimeIfNew(): void {
    const gesture = this.parts?.gesture;
    if (!gesture || aids.shown.includes(gesture.sort) || this.matches('.example')) return;
    if (!isOneScreen() || !isInHand(this)) return;
    changeAids({ shown: [...aids.shown, gesture.sort] });
    void mime(this, gesture);
  }

  /** Shows how the task is done, and reads it again. */
  protected showMe(): void {
    readRound(this);
    if (this.parts?.gesture) void mime(this, this.parts.gesture);
  }

  private refocus(byKeyboard?: boolean): void {
    const landings = this.parts?.onPick ? ['oware-board'] : LANDINGS;
    const target = landings.map((where) => this.querySelector<HTMLElement>(where)).find(Boolean);
    // A board that has only just been made needs a moment to draw its houses.
    queueMicrotask(() => {
      target?.focus({ preventScroll: true });
      // On a magnified page the keyboard's focus must stay in sight. A finger's page stays still.
      if (byKeyboard) target?.scrollIntoView({ block: 'nearest' });
    });
  }

  protected override render(): TemplateResult | undefined {
    if (!this.parts) return undefined;
    const { title, words = '', scene, note, count, onPick, gesture } = this.parts;
    const board =
      scene.board &&
      html`<oware-board
        .view=${scene.board}
        .you=${this.you}
        .pickable=${this.parts.pickable ?? Boolean(onPick)}
        @oware-pick=${({ detail }: OwareEvent<'oware-pick'>) => onPick?.(detail)}
      ></oware-board>`;
    // A seed's number is enough, unless the note is a reply to the learner.
    const text = count === undefined || note?.tone ? note?.text : undefined;
    const spoken = this.parts.spoken ?? { task: `${words} ${title}`.trim(), text, count };
    const voice = html`<oware-read-aloud
      .task=${spoken.task}
      .text=${spoken.text}
      .count=${spoken.count}
    ></oware-read-aloud>`;
    const show = { name: 'show', label: t('card-show-me'), icon: 'tap', terse: true } as const;
    // A move that is only watched has no room for it, and no need.
    const showMe =
      gesture && gesture.sort !== 'watch' ? control(show, () => this.showMe()) : undefined;
    return cardTemplate(this.parts, { board, voice, showMe }, t);
  }
}
