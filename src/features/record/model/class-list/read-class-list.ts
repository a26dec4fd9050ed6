// For programs. The page does without this file, since it loads the workbook library on demand.
import { readXlsx } from 'hucre/xlsx';
import type { Language } from '../../../../shared/messages/languages.ts';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { type ClassListFault, type Doubt, MOST_PUPILS } from './faults.ts';
import { openFile } from './open-file.ts';
import { previewOf } from './preview.ts';

/** What the preview would show before any tap. The language says which old encodings to offer. */
export async function readClassList(
  bytes: Uint8Array,
  language: Language,
  encoding?: string,
): Promise<Result<{ names: string[]; doubts: Doubt[] }, ClassListFault>> {
  const file = await openFile(bytes, async () => readXlsx, language, encoding);
  if (!file.ok) return file;
  const { pupils, doubts } = previewOf(file.value);
  if (pupils.length === 0) return fail({ reason: 'no-names' });
  if (pupils.length > MOST_PUPILS) return fail({ reason: 'too-many-pupils', number: MOST_PUPILS });
  return succeed({ names: pupils.map(({ name }) => name), doubts });
}
