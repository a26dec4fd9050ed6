// Writes the widths by which sheets break their lines. Run it when the font changes.
import { writeFileSync } from 'node:fs';
import { measureLetters } from '../src/features/print/content/letter-widths.ts';

writeFileSync(
  'src/features/print/model/letter-widths.json',
  `${JSON.stringify(measureLetters(), undefined, 2)}\n`,
);
