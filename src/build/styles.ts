import browserslist from 'browserslist';
import { browserslistToTargets, bundle } from 'lightningcss';

const targets = browserslistToTargets(browserslist());

/** Some style sheets of src/ with their imports, as one small sheet that old phones can read. */
export const bundleStyles = (names: readonly string[]): string =>
  names
    .map((name) => bundle({ filename: `src/${name}`, minify: true, targets }))
    .map(({ code }) => Buffer.from(code).toString())
    .join('');
