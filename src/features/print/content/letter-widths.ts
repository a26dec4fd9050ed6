import PDFDocument from 'pdfkit';
import { FONTS } from '../../../shared/content/font-files.ts';
import { range } from '../../../shared/lists.ts';

/** The Latin letters of Europe, their punctuation, the narrow space and the minus sign. */
const LETTERS = [
  ...range(0x20, 0x7e),
  ...range(0xa0, 0x17f),
  ...range(0x2013, 0x2026),
  0x202f,
  0x2212,
].map((code) => String.fromCodePoint(code));

/** A font's letters by their width, in hundredths of the size and rounded up. */
function lettersByWidth(file: string): Record<number, string> {
  const pdf = new PDFDocument({ font: file }).fontSize(100);
  const groups = Map.groupBy(LETTERS, (letter) => Math.ceil(pdf.widthOfString(letter)));
  return Object.fromEntries([...groups].map(([width, letters]) => [width, letters.join('')]));
}

/** What model/letter-widths.json must hold: the widths at each weight of the font. */
export const measureLetters = (): Record<number, Record<number, string>> =>
  Object.fromEntries(FONTS.map(({ weight, file }) => [weight, lettersByWidth(file)]));
