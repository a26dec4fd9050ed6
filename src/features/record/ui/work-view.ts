import './assignment-form.ts';
import './hand-in-form.ts';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LATEST_EDITION } from '../../../exercises/model/editions.ts';
import type { Unit } from '../../../exercises/model/units.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { between } from '../../../shared/random.ts';
import type { Result } from '../../../shared/result.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  addressOf,
  type Assignment,
  assignmentSummary,
  assignmentTitle,
  MOST_SETS,
  readAssignment,
  skillsInWords,
} from '../../assignment/index.ts';
import { scannedAssignment } from '../model/scans.ts';
import { resultsCard, shareCard } from './assignment-cards.ts';
import type { Order } from './assignment-form.ts';
import { chooser } from './choosers.ts';
import { cancelButton } from './fields.ts';
import type { OpenClass } from './open-class.ts';
import { hashFor, type Route } from './route.ts';
import { shortDay } from './wording.ts';

/** Sets work and takes it back. */
@customElement('oware-work')
export class WorkView extends FocusKeeper {
  @property({ attribute: false }) openClass!: OpenClass;
  @property({ attribute: false }) route!: Route;
  /** The one that the class is in. */
  @property({ attribute: false }) unit!: Unit;

  /** The address of the assignment on view; by default the newest. */
  @state() private chosen?: string;
  @state() private isMaking = false;
  /** A new assignment is for sharing; an older one is for taking back. */
  private justMade?: string;

  /** Newest first. */
  private get assignments(): Assignment[] {
    const read = [...this.openClass.schoolClass.assignments.keys()].map(readAssignment);
    return read.flatMap((assignment) => (assignment.ok ? [assignment.value] : [])).reverse();
  }

  /** The assignment that the address names, whether or not the class has it. */
  private get linked(): Result<Assignment, Phrase> | undefined {
    const { scanned, made } = this.route;
    if (scanned) return scannedAssignment(this.openClass.schoolClass.assignments.keys(), scanned);
    return made ? readAssignment(made) : undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('route')) return;
    const { linked } = this;
    this.isMaking = this.route.skill !== undefined;
    if (!linked?.ok) return;
    this.chosen = addressOf(linked.value);
    this.justMade = this.route.made && this.chosen;
    // The history remembers, so that neither a reload nor Back sets it again, or for another class.
    if (!this.route.made || history.state?.isSet) return;
    history.replaceState({ isSet: true }, '');
    this.set(this.chosen);
  }

  protected override render(): TemplateResult {
    const { assignments, linked } = this;
    const known = linked?.ok ? [linked.value, ...assignments] : assignments;
    const shown =
      this.route.scanned && linked?.ok
        ? linked.value
        : (known.find((each) => addressOf(each) === this.chosen) ?? assignments[0]);
    return html`${
      linked?.ok === false
        ? html`<p class="note slip" role="alert">${t(linked.error)}</p>`
        : nothing
    }
    ${shown && !this.isMaking ? this.assignmentTemplate(shown) : this.makingTemplate(shown)}`;
  }

  protected override firstUpdated(): void {
    // A teacher who comes with a set wants its QR code, not the tabs.
    if (this.route.made && this.linked?.ok) this.querySelector('.work-cards')?.scrollIntoView();
  }

  private makingTemplate(shown?: Assignment): TemplateResult {
    return html`<section class="card">
      <h3 tabindex="-1" data-focus-fallback>${t('work-new')}</h3>
      <p>${t('work-how')}</p>
      <p><a class="button" href="make.html">${t('work-own')}</a></p>
      <oware-assignment-form
        .skill=${this.route.skill}
        .unit=${this.unit}
        @oware-order=${this.make}
      >
      </oware-assignment-form>
      ${shown ? cancelButton(() => (this.isMaking = false)) : nothing}
    </section>`;
  }

  private assignmentTemplate(assignment: Assignment): TemplateResult {
    const { openClass } = this;
    const address = addressOf(assignment);
    const isSet = openClass.schoolClass.assignments.has(address);
    const cards = [this.handInCard(assignment), shareCard(openClass, assignment)];
    const remove = (): void => {
      openClass.add([{ type: 'assignment', assignment: address, present: false }]);
      if (this.route.made) location.replace(hashFor('work'));
    };
    // Each assignment has a button of its own, or a double tap would remove two.
    const removing = html`<button class="button quiet" @click=${remove}>
      ${t('work-remove')}
    </button>`;
    return html`${this.route.scanned || !isSet ? nothing : this.assignmentChooser(address)}
      <h3 class="work-title" tabindex="-1" data-focus-fallback>
        ${assignmentTitle(t, assignment)} <small>${assignmentSummary(t, assignment)}</small>
      </h3>
      ${isSet ? nothing : this.notSetNote(address)}
      <div class="columns work-cards">${address === this.justMade ? cards.reverse() : cards}</div>
      ${resultsCard(openClass, assignment)} ${isSet ? keyed(address, removing) : nothing}`;
  }

  private notSetNote(address: string): TemplateResult {
    if (this.route.scanned) return html`<p class="note slip">${t('work-not-set-here')}</p>`;
    return html`<div class="note">
      <p>${t('work-not-set')}</p>
      <button class="button primary" @click=${() => this.set(address)}>${t('work-set')}</button>
    </div>`;
  }

  private assignmentChooser(chosen: string): TemplateResult {
    const options = this.assignments.map((assignment) => {
      const address = addressOf(assignment);
      const day = shortDay(this.openClass.schoolClass.assignments.get(address) ?? '');
      const title = assignment.made?.title;
      const label = `${assignment.set} · ${day} · ${title || skillsInWords(t, assignment)}`;
      return [address, label, title ? 'name' : undefined] as const;
    });
    return html`<div class="cluster chooser-row">
      ${chooser(t('work-assignment'), options, chosen, (address) => (this.chosen = address))}
      <button class="button" @click=${() => (this.isMaking = true)}>${t('work-new')}</button>
    </div>`;
  }

  private handInCard(assignment: Assignment): TemplateResult {
    const scanned = new URLSearchParams(this.route.scanned);
    const stay = (): void => {
      this.chosen = addressOf(assignment);
      location.replace(hashFor('work'));
    };
    return html`<section class="card">
      <h3>${t('work-take-in')}</h3>
      <oware-hand-in
        .openClass=${this.openClass}
        .assignment=${assignment}
        .others=${this.assignments}
        .scannedCode=${scanned.get('code') ?? ''}
        .scannedSlips=${scanned.get('slips') ?? ''}
        @oware-handed-in=${stay}
      ></oware-hand-in>
      <p class="muted">${t('work-scan-hint')}</p>
    </section>`;
  }

  private set(assignment: string): void {
    if (this.openClass.schoolClass.assignments.has(assignment)) return;
    this.openClass.add([{ type: 'assignment', assignment, present: true }]);
  }

  private make({ detail }: CustomEvent<Order>): void {
    const set = between(Math.random, 1000, MOST_SETS);
    const assignment = addressOf({ ...detail, set, edition: LATEST_EDITION });
    this.set(assignment);
    this.chosen = this.justMade = assignment;
    this.isMaking = false;
    location.replace(hashFor('work'));
  }
}
