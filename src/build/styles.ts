import { bundle } from 'lightningcss';
import { BROWSERS } from './bundler.ts';

// Lightning CSS keeps a major version in the third byte.
const targets = Object.fromEntries(
  Object.entries(BROWSERS).map(([name, version]) => [name, version << 16]),
);

/** Some style sheets of src/ with their imports, as one small sheet that old phones can read. */
export const bundleStyles = (names: readonly string[]): string =>
  names
    .map((name) => bundle({ filename: `src/${name}`, minify: true, targets }))
    .map(({ code }) => Buffer.from(code).toString())
    .join('');
