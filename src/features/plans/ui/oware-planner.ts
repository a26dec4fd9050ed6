import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { type Unit, unitOf, UNITS } from '../../../exercises/model/units.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { linkField, reachNote } from '../../../shared/ui/link.ts';
import { t } from '../../../shared/ui/words.ts';
import { choiceQuery, type PackChoice, type PackLesson, readChoice } from '../model/pack-choice.ts';
import { fetchLesson } from './later-plans.ts';
import { packTemplate } from './pack.ts';
import { packLessons } from './pack-lessons.ts';
import { plannerForm } from './planner-form.ts';

/** Turns a teacher's choices into one pack to print. The address is the only state. */
@customElement('oware-planner')
export class OwarePlanner extends LightElement {
  private readonly course = packLessons();
  /** As it was given, faults and all, so that they can be explained. */
  @state() private address = new URLSearchParams(location.search);
  @state() private unit: Unit = UNITS[0];

  private readonly arrivals = new Arrivals(fetchLesson, () => this.requestUpdate());

  private read(address = this.address): ReturnType<typeof readChoice> {
    const ids = this.course.map(({ id }) => id);
    return readChoice(address, ids);
  }

  private chosenIn({ lessons }: PackChoice): PackLesson[] {
    return lessons.flatMap((id) => this.course.filter((lesson) => lesson.id === id));
  }

  private readonly open = (unit: Unit): void => {
    this.unit = unit;
  };

  private readonly set = (setting: keyof PackChoice, value: string): void => {
    const address = new URLSearchParams(choiceQuery(this.read().choice));
    address.set(setting, value);
    if (setting === 'lessons' || setting === 'levels')
      address.set('edition', String(LATEST_EDITION));
    this.address = address;
    history.replaceState(null, '', `?${choiceQuery(this.read().choice)}`);
  };

  private readonly draft = (setting: 'pupils' | 'minutes', typed: string): void => {
    const { choice } = this.read(new URLSearchParams({ [setting]: typed }));
    if (String(choice[setting]) === typed) this.set(setting, typed);
  };

  /** A link opens on the unit of its first lesson. */
  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const [first] = this.chosenIn(this.read().choice);
    if (first) this.open(unitOf(first.skill));
  }

  /** The focus follows a lesson that is moved up or down the order. */
  protected override update(changed: PropertyValues): void {
    const move = document.activeElement?.getAttribute('data-move');
    super.update(changed);
    if (move) this.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
  }

  private actions(choice: PackChoice): TemplateResult {
    const link = new URL(`?${choiceQuery(choice)}`, location.href).href;
    return html`<div class="cluster pack-actions no-print">
      <button type="button" class="button primary" @click=${() => window.print()}>
        ${t('planner-print')}
      </button>
      <a class="button quiet" href="print.html#save-as-pdf">${t('planner-save-as-pdf')}</a>
      ${linkField(link, t('planner-link'))} ${reachNote(link)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { choice, notices } = this.read();
    const { course, unit, set, draft, open } = this;
    const chosen = this.chosenIn(choice);
    const here = chosen.filter((lesson) => this.arrivals.has(lesson));
    return html`${plannerForm({ choice, course, chosen, unit, notices, set, draft, open, t })}
    ${
      chosen.length > 0
        ? (this.arrivals.standIn(chosen) ?? this.actions(choice))
        : html`<p class="note">${t('planner-empty')}</p>`
    }
    ${here.length > 0 ? packTemplate(choice, here, t) : ''}`;
  }
}
