import { describe, expect, it } from 'vitest';
import { isOffered, offerTo } from '../../../src/pupil/model/claims.ts';
import { PICTURES } from '../../../src/pupil/model/facts.ts';
import { picturesFor, sharesNeedlessly } from '../../../src/pupil/model/profiles.ts';
import { answer, workFrom } from './work.ts';

const player = (picture, removed = false, id = picture) => ({ id, picture, name: '', removed });

describe('a new player is offered', () => {
  it('no picture that is taken, nor a removed player’s, while others are free', () => {
    expect(picturesFor('new', [player('sun'), player('fish', true)])).toEqual(PICTURES.slice(2));
  });

  it('a removed player’s picture before one that is in use', () => {
    const all = PICTURES.map((picture) => player(picture, picture === 'cat'));
    expect(picturesFor('new', all)).toEqual(['cat']);
  });

  it('those that fewest have, once all are taken', () => {
    const all = [...PICTURES.map((picture) => player(picture)), player('sun', false, 'second')];
    expect(picturesFor('new', all)).toEqual(PICTURES.slice(1));
    expect(all.some((one) => sharesNeedlessly(one, all))).toBe(false);
  });
});

it('a player whose picture came in twice must pick another', () => {
  const all = [player('sun'), player('sun', false, 'second')];
  expect(sharesNeedlessly(all[1], all)).toBe(true);
  expect(picturesFor('second', all)).toEqual(PICTURES.slice(1));
});

it('asks a child about the guest’s work only once, unless they have just been the guest', () => {
  const work = workFrom(answer('adding', 'alone'), answer('adding', 'wrong'));
  const said = (upTo) => [...work, { type: 'disclaimer', profile: 'ama', upTo }];
  expect(offerTo(said(1), 'kofi', false)).toEqual({ after: -1, upTo: 1 });
  expect(offerTo(said(1), 'ama', false)).toBeUndefined();
  expect(offerTo(said(1), 'ama', true)).toEqual({ after: -1, upTo: 1 });
  expect(work.filter((fact) => isOffered(offerTo(said(0), 'ama', true), fact))).toEqual([work[1]]);
});
