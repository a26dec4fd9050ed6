import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { svgOf } from '../../../board/model/drawing/svg.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Sheet } from '../model/paper.ts';

/** On a screen each sheet fits its place; in print it has a page of its own, at its true size. */
export const sheetPages = (
  sheets: readonly Sheet[],
  t: Translate,
  role: 'img' | 'group' = 'group',
): TemplateResult[] =>
  sheets.map(
    (sheet) =>
      html`<div class="sheet" data-format="${sheet.paper}-${sheet.turn}">
        ${unsafeHTML(svgOf(sheet, t, role))}
      </div>`,
  );
