import '../../../exercises/ui/pad.ts';
import { html, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { templateContent } from 'lit/directives/template-content.js';
import { type Standing, workOf } from '../../../exercises/model/standing.ts';
import { CardHost } from '../../../exercises/ui/card-host.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { InProgress } from '../../../pupil/model/in-progress.ts';
import { showSeeds } from '../../../pupil/ui/bar-seeds.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { readCount, type Unreadable } from '../../../shared/numerals.ts';
import { control } from '../../../shared/ui/controls.ts';
import { ignoreDoubleTaps } from '../../../shared/ui/double-taps.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  KEEPING_OF_OWN_CHECK,
  OWN_CHECK_BEGUN,
  type OwnCheck,
  ownStep,
  questionsOfGo,
} from '../model/own-check.ts';
import type { CheckQuestion } from '../model/questions.ts';

/** A child's own check: sums on the pad, with no replies, and then the lesson to start from. */
@customElement('oware-own-check')
export class OwnCheckCard extends CardHost {
  private readonly logbook = openLogbook();
  private readonly inProgress = new InProgress(this.logbook, KEEPING_OF_OWN_CHECK);
  @state() private check?: OwnCheck;
  @state() private unreadable?: Unreadable;

  constructor() {
    super();
    ignoreDoubleTaps(this);
    this.inProgress.watch((stored) => (this.check = stored ?? { ...OWN_CHECK_BEGUN }));
  }

  protected override prepare(changed: PropertyValues): void {
    if (!this.check || !changed.has('check')) return;
    this.unreadable = undefined;
    const isOver = 'standing' in ownStep(this.check);
    const { length: of } = questionsOfGo(this.check);
    const done = isOver ? of : this.check.answers.length;
    const sown = Array.from({ length: of }, (_, index) => index < done);
    showSeeds(sown, done, t('card-progress', { done, of }));
    this.toggleAttribute('data-done', isOver);
  }

  protected override describe(): CardParts | undefined {
    const { check } = this;
    if (!check) return undefined;
    const step = ownStep(check);
    return 'ask' in step ? this.asking(check, step.ask) : this.ending(check, step.standing);
  }

  private keep(check: OwnCheck): void {
    this.check = check;
    this.inProgress.keep(check);
    const step = ownStep(check);
    if ('standing' in step)
      void this.logbook.add({ type: 'placed', unit: workOf(step.standing).unit });
  }

  private asking(check: OwnCheck, { inSeeds, sum }: CheckQuestion): CardParts {
    const give = (answer: number | null): void =>
      this.keep({ ...check, answers: [...check.answers, answer] });
    const read = ({ detail }: OwareEvent<'oware-typed'>): void => {
      const count = readCount(detail);
      if (count.ok) give(count.value);
      else this.unreadable = count.error;
    };
    const { unreadable } = this;
    const problem = unreadable ? t(`unreadable-${unreadable.reason}`) : '';
    const pad = html`<oware-pad
      .sentence=${`${sum} = ?`}
      .problem=${problem}
      @oware-typed=${read}
    ></oware-pad>`;
    const pass = control({ name: 'pass', label: t('check-own-pass') }, () => give(null));
    return {
      title: t(inSeeds),
      scene: {},
      question: { scene: {}, entry: { by: 'count' } },
      tray: html`${keyed(check, pad)}`,
      note: unreadable && { text: problem, tone: 'slip', cause: unreadable },
      // A button that is made anew is safe from the second tap of a double tap.
      tools: html`${keyed(check, pass)}`,
    };
  }

  private ending({ go }: OwnCheck, standing: Standing): CardParts | undefined {
    const start = document.querySelector<HTMLTemplateElement>(`#start-${workOf(standing).unit}`);
    if (!start) return undefined;
    const again = { name: 'restart', label: t('card-more'), icon: 'again' } as const;
    return {
      title: t(standing === 'beyond' ? 'check-own-beyond' : 'check-own-done'),
      scene: {},
      chart: html`${templateContent(start)}`,
      tray:
        standing === 'beyond'
          ? html`<a class="button" href="explore.html">${t('check-own-explore')}</a>`
          : undefined,
      tools: control(again, () => this.keep({ go: go + 1, answers: [] })),
      wayOn: html`<a class="button primary" href=${start.dataset.lesson ?? ''}>
        ${icon('next')}${t('check-own-start')}
      </a>`,
    };
  }
}
