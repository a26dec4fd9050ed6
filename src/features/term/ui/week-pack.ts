import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Standing } from '../../../exercises/model/standing.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { tickBox, valueOf } from '../../../shared/ui/fields.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  answerKeys,
  CLASS_SIZE,
  fetchPlanOrKinds,
  folded,
  GROUP_SIZE,
  paperChooser,
  planFor,
  type PlanOrKinds,
  worksheetsFor,
} from '../../plans/index.ts';
import { sheetPages } from '../../print/index.ts';
import type { GroupWork, Period } from '../model/period.ts';
import type { Term } from '../model/term.ts';
import { onWorksheets, plansOf, skillsOf, workOfKind } from '../model/week-work.ts';
import { calendarTable } from './calendar-table.ts';
import { lessonOf } from './lessons.ts';
import { packDays } from './pack-days.ts';
import type { Visit } from './visit.ts';
import { weekMaterials } from './week-materials.ts';

export interface PackView extends Pick<Visit, 'have' | 'paper' | 'pupils'> {
  readonly term: Term;
  readonly week: number;
  /** Those of this week. */
  readonly periods: readonly Period[];
  /** How many pupils each group has, if the term is a class's own. */
  readonly sizes?: ReadonlyMap<Standing, number>;
  /** The address of the calendar. */
  readonly back: string;
  /** Gives settings new values, written as in the address. */
  set(values: Record<string, string>): void;
}

const options = ({ have, paper, pupils = CLASS_SIZE.usual, set }: PackView): TemplateResult =>
  html`<div class="card term-options no-print">
    <label class="field">
      ${t('planner-pupils')}
      <input
        inputmode="numeric"
        size="4"
        .value=${live(String(pupils))}
        @change=${(event: Event) => set({ pupils: valueOf(event) })}
      />
    </label>
    ${paperChooser(t, paper, (paper) => set({ paper }))}
    ${tickBox(t('term-printer'), have === 'printer', () =>
      set({ have: have === 'printer' ? 'nothing' : 'printer' }),
    )}
  </div>`;

/** The week is the worksheets' set, so that a skill which returns has new questions. */
function worksheets(work: readonly GroupWork[], { term, week, paper }: PackView): unknown {
  const choice = { have: ['printer'] as const, paper, edition: term.edition };
  const made = new Set(
    work.flatMap(({ skill, level }) =>
      worksheetsFor(lessonOf(skill), { ...choice, levels: [level] }, t, week),
    ),
  );
  if (made.size === 0) return nothing;
  const sheets = [...made].flatMap((worksheet) => worksheet.sheets);
  const pages = guard([...made], () => sheetPages(sheets, t));
  return html`${folded(t('term-pack-sheets'), html`<div class="pack-sheets">${pages}</div>`)}
  ${answerKeys([...made], paper, t)}`;
}

/** With none there must be no box either, or it prints as a blank page. */
function plans({ periods, sizes, pupils = CLASS_SIZE.usual }: PackView): unknown {
  const taught = workOfKind(periods, 'teach');
  const shown = plansOf(periods).map((skill) => {
    const [lesson, work] = [lessonOf(skill), taught.find((own) => own.skill === skill)];
    // A link doesn't say how large a group is, so then its plan counts for one table.
    const size = work ? sizes?.get(work.group) || GROUP_SIZE : pupils;
    return folded(
      t('pack-lesson-pages', { title: lesson.title, levels: 0 }),
      guard([lesson, size], () => planFor(lesson, size, t)),
    );
  });
  return shown.length > 0 ? html`<div class="week-plans">${shown}</div>` : nothing;
}

/** The days run on from the cover, to save paper. */
function pages(view: PackView): TemplateResult {
  const { term, week, periods, paper, have, pupils = CLASS_SIZE.usual } = view;
  const sheets = have === 'printer' ? onWorksheets(periods) : [];
  return html`<div class="pack" data-paper=${paper}>
    <section class="pack-page card week-pack">
      <h2>${t('term-week-of', { number: week, weeks: term.weeks })}</h2>
      <div class="print-only">${calendarTable(term, periods)}</div>
      <div class="week-materials">
        <h3>${t('pack-gather')}</h3>
        ${weekMaterials(periods, pupils, view.sizes)}
        ${sheets.length > 0 ? html`<p>${t('term-pack-copies')}</p>` : nothing}
      </div>
      ${packDays(periods, sheets)}
    </section>
    ${plans(view)} ${worksheets(sheets, view)}
  </div>`;
}

/** A week's pack, once its plans and its skills' kinds have arrived. */
export class WeekPack {
  private readonly arrivals: Arrivals<PlanOrKinds>;

  constructor(redraw: () => void) {
    this.arrivals = new Arrivals(fetchPlanOrKinds, redraw);
  }

  template(view: PackView): TemplateResult {
    const { periods, back } = view;
    const waiting = this.arrivals.standIn([
      ...plansOf(periods).map(lessonOf),
      ...skillsOf(periods),
    ]);
    return html`<div class="cluster no-print">
        <button
          type="button"
          class="button primary"
          ?disabled=${Boolean(waiting)}
          @click=${() => print()}
        >
          ${t('planner-print')}
        </button>
        <a class="button quiet" href=${back}>${t('term-back')}</a>
      </div>
      ${options(view)} ${waiting ?? pages(view)}`;
  }
}
