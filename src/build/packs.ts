// A pack is a classic script that puts some chunks, each made a function, into a registry.
import { basename } from 'node:path';
import { minifySync, type Rolldown } from 'vite';
import { TARGETS } from './bundler.ts';
import { classicChunk } from './classic-chunk.ts';

export type Chunk = Rolldown.OutputChunk;

/** Chromium then compiles a script on another thread while it arrives, not as each part is called. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

const LOAD = 'function load(id){return load[id]||=owareChunks[id](load)}';

/** Stands for `import()`. A script that failed to arrive is asked for again by the next call. */
const LOAD_LATER = `let arrival;
load.later = (id) => (arrival ||= new Promise((onload, reject) => {
  const src = document.documentElement.dataset.later;
  const onerror = () => { arrival = undefined; reject(new Error(src)); };
  document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
})).then(() => load(id));`;

/** Gives the script that defines some chunks and, if asked, then runs one. */
type Packer = (chunks: readonly Chunk[], start?: { first: Chunk; hasLater: boolean }) => string;

export function packerOf(all: readonly Chunk[]): Packer {
  const names = all.map(({ fileName }) => fileName).sort();
  const numberOf = (file: string): number => names.indexOf(basename(file));
  const define = ({ fileName, code }: Chunk): string =>
    `${numberOf(fileName)}:${classicChunk(code, numberOf)}`;
  return (chunks, start) => {
    const defined = `"use strict";Object.assign(self.owareChunks||={},{${chunks.map(define).join()}});`;
    const started = start
      ? `{${LOAD}${start.hasLater ? LOAD_LATER : ''}load(${numberOf(start.first.fileName)})}`
      : '';
    // Shortened together, the chunks use the same few names, which compresses better.
    const options = { module: false, compress: { target: TARGETS } };
    return COMPILE_EARLY + minifySync('pack.js', defined + started, options).code;
  };
}
