import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { KINDS } from '../../src/exercises/model/catalogue.ts';
import { readAssignment } from '../../src/features/assignment/model/assignment.ts';
import { assignedRound } from '../../src/features/assignment/model/sitting.ts';
import { versionsOf } from '../../src/features/print/model/worksheet/questions.ts';
import { range } from '../../src/shared/lists.ts';
import { unwrap } from '../../src/shared/result.ts';

/** Teachers have printed and sent such links, so this file is only ever added to. */
const released = JSON.parse(readFileSync('tests/fixtures/questions-1.json', 'utf8'));

const fingerprint = (exercises) =>
  exercises.map(({ kind, solution }) => `${kind} ${solution}`).join('; ');

it.each(Object.entries(released))('%s gives the questions that it always has', (link, known) => {
  const choices = unwrap(readAssignment(link));
  const round = assignedRound(choices, KINDS);
  const assigned = range(0, round.length - 1).map((done) => round.deal(Array(done)));
  const printed = versionsOf({ ...choices, versions: 2 }).flatMap(({ exercises }) => exercises);
  expect({ assignment: fingerprint(assigned), worksheet: fingerprint(printed) }).toEqual(known);
});
