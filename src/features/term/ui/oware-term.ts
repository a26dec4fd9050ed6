import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { linkField, reachNote, sendButton } from '../../../shared/ui/link.ts';
import { t } from '../../../shared/ui/words.ts';
import { CurrentClass, dayOf, type SchoolClass } from '../../record/index.ts';
import { settingsIn, termAddress } from '../model/address.ts';
import { calendarOf } from '../model/calendar.ts';
import { dueOf, sizesOf, soFarFor, termFor, type TermSoFar } from '../model/class-term.ts';
import { amended, newTermFor } from '../model/new-term.ts';
import { type Term, USUAL_TERM } from '../model/term.ts';
import { calendarTable } from './calendar-table.ts';
import { termForm } from './term-form.ts';
import { readVisit, type Visit, visitAddress } from './visit.ts';
import { WeekPack } from './week-pack.ts';
import { weekView } from './week-view.ts';

/** Shows the term in the address, or else the open class's. Only the latter is ever stored. */
@customElement('oware-term')
export class OwareTerm extends LightElement {
  /** As it was given, faults and all, so that they can be explained. */
  @state() private address = location.search;
  /** What has been changed in the form. */
  @state() private draft: Partial<Term> = {};

  private readonly current = new CurrentClass(this);
  private readonly pack = new WeekPack(() => this.requestUpdate());

  private get visit(): Visit {
    return readVisit(this.address).visit;
  }

  private linkTo(changes: Partial<Visit>): string {
    return visitAddress({ ...this.visit, ...changes });
  }

  private readonly set = (changes: Partial<Visit>): void => {
    this.address = this.linkTo(changes);
    history.replaceState(null, '', this.address);
  };

  /** A value that was typed stays in `address` as it is, so that a fault in it is explained. */
  private readonly type = (values: Record<string, string>): void => {
    const settings = settingsIn(this.linkTo({}));
    for (const [name, value] of Object.entries(values)) settings.set(name, value);
    this.address = String(settings);
    history.replaceState(null, '', this.linkTo({}));
  };

  private store({ term, gone }: TermSoFar): Promise<void> {
    return this.current.add([{ type: 'term', address: termAddress(term), gone }]);
  }

  private async keep(term: Term): Promise<void> {
    await this.store({ term, gone: 0 });
    this.draft = {};
    this.set({ term: undefined, view: 'calendar', week: undefined });
    scrollTo(0, 0);
  }

  private form(like: Term | undefined, keeper?: SchoolClass): TemplateResult {
    const start = keeper ? newTermFor(keeper, like ?? USUAL_TERM, Date.now()) : like;
    const term = amended(start ?? USUAL_TERM, this.draft);
    const calendar = this.linkTo({ term, view: 'calendar', week: undefined });
    return html`<p>${t('term-intro')}</p>
      ${termForm({
        term,
        keeper,
        back: like && this.linkTo({ view: 'calendar' }),
        change: (changes) => (this.draft = { ...this.draft, ...changes }),
        finish: () => (keeper ? void this.keep(term) : location.assign(calendar)),
      })}`;
  }

  /** Says whose calendar this is. */
  private owner(soFar: TermSoFar): unknown {
    const { schoolClass } = this.current;
    if (!schoolClass) return nothing;
    const { name } = schoolClass;
    if (!this.visit.term)
      return dueOf(soFar)
        ? html`<p class="term-owner">
            ${name} <a class="button primary" href="teach.html">${t('term-teach')}</a>
          </p>`
        : html`<div class="note good">
            <p>${t('term-over', { name })}</p>
            <a class="button primary" href="record.html#view=reports">${t('term-reports')}</a>
          </div>`;
    return html`<div class="note">
      <p>${t('term-from-link', { name })}</p>
      <div class="cluster">
        <a class="button" href=${this.linkTo({ view: 'keep' })}>${t('term-use')}</a>
        ${schoolClass.term && html`<a class="button quiet" href="term.html">${t('term-own')}</a>`}
      </div>
    </div>`;
  }

  private actions(term: Term, week: number): TemplateResult {
    const link = new URL(termAddress(term), location.href).href;
    const isOwn = !this.visit.term;
    return html`<div class="cluster term-actions">
        <a class="button" data-do="pack" href=${this.linkTo({ view: 'pack', week })}>
          ${t('term-open-pack', { week })}
        </a>
        <button type="button" class="button" @click=${() => print()}>${t('term-print')}</button>
        <a class="button quiet" href=${this.linkTo({ view: isOwn ? 'keep' : 'form' })}>
          ${t(isOwn ? 'term-new' : 'term-change')}
        </a>
      </div>
      <div class="card cluster term-share">
        ${linkField(link, t('term-link'))} ${sendButton(link)} ${reachNote(link)}
      </div>`;
  }

  private calendar(soFar: TermSoFar): TemplateResult {
    const { visit } = this;
    const { term } = soFar;
    const calendar = calendarOf(term);
    const due = visit.term ? undefined : dueOf(soFar);
    const usual = visit.term ? 1 : calendar.find(({ number }) => number === due)?.week;
    const week = Math.min(visit.week ?? usual ?? term.weeks, term.weeks);
    const periods = calendar.filter((period) => period.week === week);
    if (visit.view === 'pack') {
      const { schoolClass } = this.current;
      const pupils = visit.pupils ?? (schoolClass?.pupils.length || undefined);
      const isOwn = schoolClass && !visit.term && pupils === schoolClass.pupils.length;
      const sizes = isOwn ? sizesOf(schoolClass) : undefined;
      const back = this.linkTo({ view: 'calendar' });
      return this.pack.template({
        ...visit,
        term,
        week,
        periods,
        pupils,
        sizes,
        back,
        set: this.type,
      });
    }
    const isDayDone = soFar.gone > 0 && soFar.day === dayOf(Date.now());
    const show = (week: number): void => this.set({ week });
    const change = (next: TermSoFar): void => {
      this.set({ term: visit.term && next.term, week });
      if (!visit.term) void this.store(next);
    };
    return html`<div class="no-print">
        ${this.owner(soFar)} ${weekView({ ...soFar, week, periods, due, isDayDone, change, show })}
        ${this.actions(term, week)}
      </div>
      <div class="print-only term-sheet">
        <h2>${t('term-summary', { weeks: term.weeks, periods: term.periods })}</h2>
        ${calendarTable(term, calendar)}
      </div>`;
  }

  private view(): unknown {
    const { term, view } = this.visit;
    const { isKnown, schoolClass } = this.current;
    if (!isKnown) return nothing;
    const own = schoolClass && soFarFor(schoolClass);
    if (view === 'form' && term) return this.form(term);
    if (view === 'keep' || !(term ?? own)) return this.form(term ?? own?.term, schoolClass);
    if (term) return this.calendar({ term, gone: 0 });
    return own && this.calendar(own);
  }

  protected override render(): TemplateResult {
    const { schoolClass } = this.current;
    const { notices } = readVisit(this.address, schoolClass && termFor(schoolClass));
    return html`${notices.map((notice) => html`<p class="note slip no-print" role="alert">${t(notice)}</p>`)}
    ${this.current.faultNote(t)} ${this.view()}`;
  }
}
