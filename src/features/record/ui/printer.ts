import { type TemplateResult } from 'lit';
import { drawIn } from '../../../shared/ui/light-element.ts';
import type { OpenClass } from './open-class.ts';
import { blankSheet, classSheet } from './sheets.ts';

/** What the page prints: the sheet asked for. The browser's own command gets the report on view, or the table. */
export class Printer {
  private asked?: TemplateResult;

  constructor(current: () => OpenClass | undefined) {
    window.addEventListener('beforeprint', () => {
      const openClass = current();
      const sheet = this.asked ?? document.querySelector('oware-reports')?.sheet;
      this.draw(sheet ?? (openClass ? classSheet(openClass, 'filled') : blankSheet()));
    });
    // Phones go on laying the pages out after `afterprint`, so the sheet stays until the next touch.
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => (this.asked = undefined));
    }
  }

  readonly print = (sheet: TemplateResult): void => {
    this.asked = sheet;
    this.draw(sheet);
    window.print();
  };

  private draw(sheet: TemplateResult): void {
    const paper = document.querySelector<HTMLElement>('.record-paper');
    if (paper) drawIn(paper, sheet);
  }
}
