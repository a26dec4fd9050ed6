import { randomBytes } from 'node:crypto';
import { sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { contentFaults } from '../../../src/build/check-content.ts';
import { copyFaults } from '../../../src/build/offline.ts';
import { weightFaults } from '../../../src/build/weights.ts';
import { LANGUAGES } from '../../../src/shared/messages/languages.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const inEveryLanguage = (file: string, text: string) =>
  Object.fromEntries(LANGUAGES.map((language) => [file.replace('*', language), text]));

describe('the check of content', () => {
  const SOUND = {
    ...inEveryLanguage('messages/*/board.ftl', 'house = H\nstore = S\n'),
    ...inEveryLanguage('pages/rules/*.mdx', ''),
  };
  function faultsWith(changes: Record<string, string>): string[] {
    const { folder } = temporaryFolder({ ...SOUND, ...changes });
    return contentFaults(folder).map((fault) =>
      fault.replaceAll(folder + sep, '').replaceAll(sep, '/'),
    );
  }

  it("passes sound content, and the project's own", () => {
    expect(faultsWith({})).toEqual([]);
    expect(contentFaults('content')).toEqual([]);
  });

  it.each([
    [{ 'messages/fr/board.ftl': 'house = H\n' }, 'messages/fr/board.ftl lacks the message "store"'],
    [{ 'messages/en/play.ftl': 'go = Go\n' }, 'messages/hu/play.ftl is missing'],
    [
      { 'messages/hu/board.ftl': 'house = {\n' },
      'messages/hu/board.ftl cannot be read at "house = {"',
    ],
    [
      inEveryLanguage('messages/*/play.ftl', 'store = S\n'),
      'messages/en/play.ftl repeats the id "store" from messages/en/board.ftl',
    ],
    [{ 'lessons/guess/lesson.yaml': '' }, 'lessons/guess/plan.fr.mdx is missing'],
    [{ 'lessons/guess/lesson.yaml': '' }, 'lessons/guess/picture.svg is missing'],
    [{ 'pages/history/en.mdx': '' }, 'pages/history/fr.mdx is missing'],
  ])('names the file: %#', (changes, fault) => {
    expect(faultsWith(changes)).toContain(fault);
  });
});

describe('the budgets', () => {
  /** Random bytes don't compress, so each file weighs what it is given. */
  const faultsOfLesson = (kilobytes: Record<string, number>): string[] =>
    weightFaults(
      temporaryFolder({
        'icon.svg': '',
        'service-worker.js': '',
        'en/lessons/board.html': Object.keys(kilobytes).join(' '),
        ...Object.fromEntries(
          Object.entries(kilobytes).map(([file, size]) => [file, randomBytes(size * 1000)]),
        ),
      }),
    );

  it('pass a lesson that is just light enough', () => {
    expect(faultsOfLesson({ 'assets/a.js': 79, 'assets/a.css': 50 })).toEqual([]);
  });

  it('refuse one that is just too heavy', () => {
    expect(faultsOfLesson({ 'assets/a.js': 79, 'assets/a.css': 52 })).toEqual([
      expect.stringContaining('en/lessons/board.html is over its budget'),
    ]);
  });

  it('hold a whole language to 1.5 MB, PDFs apart', () => {
    const site = temporaryFolder({
      ...inEveryLanguage('*/offline-files.json', '[{ "path": "a.pdf", "bytes": 2000000 }]'),
      'fr/offline-files.json': '[{ "path": "a.html", "bytes": 1500001 }]',
    });
    expect(copyFaults(site)).toEqual([expect.stringContaining('copy of fr/ is over its budget')]);
  });
});
