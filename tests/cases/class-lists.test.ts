import { expect, test } from 'vitest';
import { readClassList } from '../../src/features/record/model/class-list/preview.ts';
import { describeCases, readCase, readJson } from './cases.ts';

describeCases('class lists', () => {
  test('each gives its names, or is refused', async () => {
    for (const [file, { language, names }] of Object.entries(
      readJson('class-lists/expected.json'),
    )) {
      const read = await readClassList(readCase(`class-lists/${file}`), language);
      expect(read.ok ? read.value.names : null, file).toEqual(names);
    }
  });
});
