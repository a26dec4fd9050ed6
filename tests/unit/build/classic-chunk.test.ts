import { expect, it } from 'vitest';
import { classicChunk } from '../../../src/build/classic-chunk.ts';

const IDS = { './seeds': 1, './review': 2 };
const run = (code: string, require) => (0, eval)(classicChunk(code, (file) => IDS[file]))(require);

it('turns imports and exports into a function', () => {
  const code = 'import{a as seeds}from"./seeds";var more=seeds+1;export{more as b};';
  expect(run(code, (id) => ({ a: id * 4 }))).toEqual({ b: 5 });
});

it.each(['"', "'", '`'])('asks for a later chunk by its number, quoted with %s', (quote) => {
  const code = `var open=()=>import(${quote}./review${quote});export{open};`;
  expect(run(code, { later: (id) => `chunk ${id}` }).open()).toBe('chunk 2');
});
