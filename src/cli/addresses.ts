import { readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** A file of the site, or a relative link to the address at which it is shown. */
type Destination = { readonly file: string } | { readonly link: string };

/** A page's links are relative, so it may be shown only at the depth of its own folder. */
function addressesOf(file: string): [string, Destination][] {
  const { dir, name, ext } = posix.parse(file);
  if (ext !== '.html') return [[file, { file }]];
  const bare = posix.join(dir, name);
  const own: [string, Destination][] = [
    [file, { file }],
    [bare, { file }],
    [`${bare}/`, { link: `../${name}.html` }],
  ];
  if (name !== 'index') return own;
  if (dir === '/') return [...own, [dir, { file }]];
  return [...own, [`${dir}/`, { file }], [dir, { link: `./${posix.basename(dir)}/` }]];
}

/** Every address that is answered, for the files that are in the folder now. */
export const addressesIn = (folder: string): Map<string, Destination> =>
  new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => `/${file.replaceAll(sep, '/')}`)
      .filter((file) => posix.extname(file) !== '')
      .flatMap(addressesOf),
  );
