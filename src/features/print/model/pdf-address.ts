import type { Printable } from './catalogue.ts';
import type { Paper } from './paper.ts';

/** From the folder of a language. Apart from the catalogue, so that a link loads no drawings. */
export const pdfAddress = (id: Printable, paper: Paper): string => `sheets/${id}-${paper}.pdf`;
