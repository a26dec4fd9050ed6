import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Result } from '../../../shared/result.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { fill, valuesOf } from '../../../shared/ui/form-values.ts';
import { drawIn } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { fetchSetPart, partsOfSet, posedSet, type QuestionSet } from '../../sets/index.ts';
import { readSettings } from '../model/settings.ts';
import { setSheets } from '../model/worksheet/set-sheets.ts';
import { showPreview, slipNote } from './preview.ts';
import { openTray } from './print-tray.ts';
import { sheetPages } from './sheet-pages.ts';

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(`.set-printer ${selector}`) as Found;

/** print.html when its address holds a set. All else on the page gives way. */
export class SetPrinter {
  private readonly link: Result<QuestionSet, Phrase>;
  private readonly tray = openTray();
  private readonly arrivals = new Arrivals(fetchSetPart, () => this.draw());

  constructor(link: Result<QuestionSet, Phrase>) {
    this.link = link;
  }

  open(): void {
    const template = document.getElementById('set-printer') as HTMLTemplateElement;
    document.querySelector('main')?.prepend(template.content);
    document.body.classList.add('prints-set');
    // The sheets hold their maker's own words.
    for (const place of [find('.preview'), this.tray]) place.setAttribute('translate', 'no');
    if (this.link.ok) find<HTMLAnchorElement>('[href$="make.html"]').hash = location.hash;
    find('[data-print]').onclick = () => window.print();
    const form = find<HTMLFormElement>('form');
    form.onsubmit = (event) => event.preventDefault();
    form.onchange = () => {
      history.replaceState(null, '', `?${valuesOf([form])}${location.hash}`);
      this.draw();
    };
    this.draw();
  }

  private draw(): void {
    const { settings, notices } = readSettings(new URLSearchParams(location.search));
    const { paper, layout } = settings;
    fill([find('form')], new URLSearchParams({ paper, layout }));
    if (!this.link.ok) return this.refuse(this.link.error);
    const set = this.link.value;
    const standIn = this.arrivals.standIn(partsOfSet(set));
    const exercises = standIn ? undefined : posedSet(set);
    if (exercises && !exercises.ok) return this.refuse(exercises.error);

    const sheets = exercises ? setSheets(set, exercises.value, settings, t) : [];
    const own = notices.filter(({ setting }) => setting === 'paper' || setting === 'layout');
    drawIn(
      find('[data-notices]'),
      own.map(({ says }) => slipNote(says)),
    );
    showPreview('worksheets', { sheets, remarks: [] }, paper, standIn);
    drawIn(this.tray, standIn ?? sheetPages(sheets, t));
  }

  private refuse(fault: Phrase): void {
    for (const part of ['.maker', '[href*="make.html"]']) find(part).hidden = true;
    for (const place of [find('[data-fault]'), this.tray]) drawIn(place, slipNote(fault));
  }
}
