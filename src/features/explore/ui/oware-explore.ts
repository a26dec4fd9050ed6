import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { InProgress } from '../../../pupil/model/in-progress.ts';
import { keepCard } from '../../../pupil/ui/kept-cards.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
import { t } from '../../../shared/ui/words.ts';
import { INVESTIGATIONS } from '../model/catalogue.ts';
import type { Investigation } from '../model/investigation.ts';
import { type Findings, keepingOfFindings, unbegun, wasFinished } from '../model/progress.ts';
import { addressOfPage, listTemplate, pageAt, pageOf } from './list.ts';
import { OwareInvestigation } from './oware-investigation.ts';

const PAGE_TITLE = document.title;

/** The list of investigations, or the one that the address names. */
@customElement('oware-explore')
export class OwareExplore extends LightElement {
  @state() private open?: { readonly investigation: Investigation; readonly card: HTMLElement };
  @state() private page?: number;
  @state() private isLost = false;
  private readonly logbook = openLogbook();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.followAddress());
    this.logbook.subscribe(() => this.requestUpdate());
    void this.followAddress();
  }

  private findingsOf({ id }: Investigation): Findings | undefined {
    return new InProgress(this.logbook, keepingOfFindings(id)).value;
  }

  /** The first that is unfinished, going round from the one given. */
  private nextAfter(current?: Investigation): Investigation | undefined {
    const later = current ? INVESTIGATIONS.slice(INVESTIGATIONS.indexOf(current)) : [];
    return [...later, ...INVESTIGATIONS].find(
      (one) => one !== current && !wasFinished(this.findingsOf(one)),
    );
  }

  private cardFor(investigation: Investigation): OwareInvestigation {
    const card = new OwareInvestigation();
    card.onward = () => (location.hash = card.next?.id ?? addressOfPage(pageOf(investigation)));
    keepCard(card, keepingOfFindings(investigation.id), (opening = unbegun()) => {
      Object.assign(card, { investigation, opening, next: this.nextAfter(investigation) });
    });
    return card;
  }

  private async followAddress(): Promise<void> {
    // An open investigation would have no card until the work is there.
    if (location.hash) await this.logbook.ready;
    const name = location.hash.slice(1);
    // The skip link names a part of the page, and must not close the investigation.
    if (document.getElementById(name)?.contains(this)) return;
    const investigation = INVESTIGATIONS.find(({ id }) => id === name);
    const left = this.open?.investigation;
    this.page = pageAt(location.hash) ?? (left && pageOf(left));
    this.isLost = name !== '' && !investigation && !pageAt(location.hash);
    this.open = investigation && { investigation, card: this.cardFor(investigation) };
    showOneScreen(investigation !== undefined);
    document.title = investigation ? `${t(investigation.title)} · ${PAGE_TITLE}` : PAGE_TITLE;
    if (investigation) {
      document.querySelector('.leave')?.setAttribute('href', addressOfPage(pageOf(investigation)));
    }
    await this.updateComplete;
    this.querySelector<HTMLElement>(investigation ? 'h2' : `[href="#${left?.id}"]`)?.focus();
    // The button that turns the page is below the list, whose first row would be out of sight.
    if (this.page && !left) this.scrollIntoView({ behavior: 'instant' });
  }

  protected override render(): TemplateResult {
    const { open, isLost } = this;
    if (open) {
      return html`<section class="work fills">
        <h2 class="visually-hidden" tabindex="-1">${t(open.investigation.title)}</h2>
        ${open.card}
      </section>`;
    }
    const findings = new Map(INVESTIGATIONS.map((one) => [one.id, this.findingsOf(one)]));
    const next = this.nextAfter();
    const page = this.page ?? (next ? pageOf(next) : 1);
    return listTemplate({ page, findings, next, isLost }, t);
  }
}
