import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import subsetFont from 'subset-font';
import drawSvg from 'svg-to-pdfkit';
import { svgOf } from '../../../board/model/drawing/svg.ts';
import { FONTS } from '../../../shared/content/font-files.ts';
import { readMessages, topicsOf } from '../../../shared/content/messages.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Language } from '../../../shared/messages/languages.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Sheet } from '../model/paper.ts';

const POINTS_PER_MM = 72 / 25.4;
/** What sheets write without a message. */
const SIGNS = '0123456789ABCDEFabcdef+=\u00a0';
/** A fixed date, so that the same sheets always give the same bytes. */
const CreationDate = new Date(0);

const fonts = new Map<string, Promise<Buffer[]>>();

/** Each PDF parses its fonts anew, which takes a tenth of the time once they are cut down. */
function fontsFor(language: Language): Promise<Buffer[]> {
  const letters = [...new Set(SIGNS + readMessages(language, topicsOf(language)))].join('');
  const options = { noLayoutClosure: true, noHinting: true, keepFeatures: ['kern'] };
  const cut =
    fonts.get(letters) ??
    Promise.all(FONTS.map(({ file }) => subsetFont(readFileSync(file), letters, options)));
  fonts.set(letters, cut);
  return cut;
}

/** Sheets as a vector PDF at their true size, with the fonts embedded. */
export async function pdfOf(
  title: string,
  sheets: Sheet[],
  language: Language,
  t: Translate,
): Promise<Buffer> {
  const cut = await fontsFor(language);
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    lang: language,
    displayTitle: true,
    pdfVersion: '1.7',
    info: { Title: title, Author: t('paper-credit'), CreationDate },
  });
  FONTS.forEach(({ weight }, index) => pdf.registerFont(String(weight), itemAt(cut, index)));

  for (const sheet of sheets) {
    const [width, height] = [sheet.width * POINTS_PER_MM, sheet.height * POINTS_PER_MM];
    pdf.addPage({ size: [width, height], margin: 0 });
    drawSvg(pdf, svgOf(sheet, t), 0, 0, {
      width,
      height,
      fontCallback: (_family, bold) => (bold ? '700' : '400'),
      warningCallback(warning) {
        throw new Error(`${t(sheet.label)}: ${warning}`);
      },
    });
  }
  pdf.end();
  return buffer(pdf);
}
