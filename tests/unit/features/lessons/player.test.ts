import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { stepsIn } from '../../../../src/features/lessons/content/steps.ts';
import { END, playerMachine } from '../../../../src/features/lessons/model/player.ts';
import { placeToResume } from '../../../../src/features/lessons/model/standing.ts';

const STEPS = ['watch', 'sow', 'check'];
const go = (to, isErrand = false) => ({ type: 'go', to, isErrand });
const [onward, back] = [{ type: 'onward' }, { type: 'back' }];

it.each([
  ['goes on in order', [onward, onward], 'check'],
  ['ends after the last step, and stays there', [go('check'), onward, onward], END],
  ['goes back from the end', [go(END), back], 'check'],
  ['goes no further back than the start', [back, back, onward], 'sow'],
  ['passes over a name that is no step', [go('sow'), go('main')], 'sow'],
  ['comes back to the end from an errand', [go(END), go('watch', true), onward], END],
  ['forgets an errand that the child leaves', [go('sow', true), back, onward], 'sow'],
])('the player %s', (_, events, expected) => {
  const player = createActor(playerMachine, { input: STEPS }).start();
  for (const event of events) player.send(event);
  const { context, value } = player.getSnapshot();
  expect([STEPS[context.at] ?? END, value]).toEqual([
    expected,
    expected === END ? 'ended' : 'stepping',
  ]);
});

const place = (activity, done) => ({ type: 'activity', lesson: 'sowing', activity, done, of: 2 });
const finished = [place('check', 2), { type: 'lesson', lesson: 'sowing', done: 3, of: 3 }];
const kept = (key) => ({ type: 'in-progress', key });

it.each([
  ['a new lesson', [], undefined],
  ['work in another lesson', [{ ...place('sow', 1), lesson: 'laps' }], undefined],
  ['a finished step', [place('watch', 2)], 'sow'],
  ['a step that was jumped to', [place('check', 1)], 'check'],
  ['a gap behind the last step', [place('watch', 2), place('check', 2)], 'sow'],
  ['an activity that is no more', [place('gone', 1)], 'watch'],
  ['a finished lesson', finished, undefined],
  ['a move in its game', [...finished, kept('lesson sowing game')], 'game'],
  [
    'other work since its game',
    [...finished, kept('lesson sowing game'), kept('check')],
    undefined,
  ],
])('resumes after %s', (_, work, expected) => {
  const resume = () => placeToResume(work, { lesson: 'sowing', activities: STEPS });
  // Asking must leave the work as it was.
  expect([resume(), resume()]).toEqual([expected, expected]);
});

it('cuts prose after each activity and each picture, and refuses words that lead to neither', () => {
  const prose = `<p>One</p><oware-guide class="activity" id="sow"></oware-guide> <article>Paper</article>
<h2 id="look">Look</h2><p>Two</p><figure><svg id="inner"></svg></figure><oware-exercise id="check"></oware-exercise>`;
  expect(stepsIn('en.mdx', prose)).toMatchObject([
    { id: 'sow', heading: undefined, words: '<p>One</p>', thing: expect.stringContaining('Paper') },
    { id: 'step-2', heading: 'Look', isPicture: true },
    { id: 'check', heading: 'Look', words: '' },
  ]);
  expect(() => stepsIn('en.mdx', `${prose}<p>Bye</p>`)).toThrow(/en\.mdx: .*Bye/);
});
