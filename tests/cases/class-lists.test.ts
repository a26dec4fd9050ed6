import { expect, test } from 'vitest';
import { readClassList } from '../../src/features/record/model/class-list/read-class-list.ts';
import { describeCases, readCase, readJson } from './cases.ts';

describeCases('class lists', () => {
  test.each(['class-lists', 'school-lists'])(
    'each of %s gives its names, or is refused',
    async (folder) => {
      const cases = Object.entries(readJson(`${folder}/expected.json`));
      for (const [file, { language, encoding, names }] of cases) {
        const bytes = readCase(`${folder}/${file}`);
        const read = await readClassList(bytes, language, encoding);
        expect(read.ok ? read.value.names : null, file).toEqual(names);
        if (encoding) expect((await readClassList(bytes, language)).error.reason).toBe('encoding');
      }
    },
  );
});
