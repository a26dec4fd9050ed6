import { expect, it } from 'vitest';
import {
  checkActivity,
  checkPlacing,
} from '../../../../src/features/lessons/content/page-activities.ts';

const guide = { type: 'guide', position: '0-4-4-4-4-4-4-4-4-4-4-4-0-0-S', house: 'B', mode: 'do' };

it.each([
  [{ ...guide, position: '4-4-S' }, /^lesson.yaml.*field-count/],
  [{ ...guide, house: 'G' }, /^lesson.yaml: "G" is not a house/],
  [{ ...guide, house: 'A' }, /^lesson.yaml.*empty-house/],
  [{ ...guide, played: 'BB' }, /^lesson.yaml.*not-your-house/],
  [{ type: 'questions', ask: [{ kind: 'juggle', level: 1, times: 1 }] }, /^lesson.yaml.*juggle/],
])('names the file and the fault in %j', (activity, message) => {
  expect(() => checkActivity('lesson.yaml', activity)).toThrow(message);
});

it('names a language that places other activities', () => {
  const prose = '<Activity id="sow" />';
  expect(() => checkPlacing('fr.mdx', prose, ['sow'])).not.toThrow();
  expect(() => checkPlacing('fr.mdx', prose, ['sow', 'check'])).toThrow(/^fr.mdx: .*check/);
});
