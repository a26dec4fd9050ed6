import { type ESTree, parseSync } from 'vite';

const DYNAMIC_IMPORT = /\bimport\(["'`](\.\/[^"'`]+)["'`]\)/g;

const nameOf = (name: ESTree.ModuleExportName): string => ('name' in name ? name.name : name.value);

const pairs = (names: readonly (readonly [string, string])[]): string =>
  `{${names.map(([key, local]) => (key === local ? key : `${key}:${local}`)).join()}}`;

function importOf(
  { source, specifiers }: ESTree.ImportDeclaration,
  idOf: (file: string) => number,
): string {
  const names = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier')
      throw new Error(`${source.value} is not imported by name`);
    return [nameOf(specifier.imported), specifier.local.name] as const;
  });
  return `${names.length > 0 ? `var${pairs(names)}=` : ''}require(${idOf(source.value)});`;
}

/**
 * A bundled module as a function that takes `require` and returns its exports. They are copied, not
 * bound, which weighs less than CommonJS's getters; no module here changes what it has exported.
 */
export function classicChunk(code: string, idOf: (file: string) => number): string {
  let exported = '{}';
  const statements = parseSync('chunk.js', code, { sourceType: 'module' }).program.body.map(
    (node) => {
      if (node.type === 'ImportDeclaration') return importOf(node, idOf);
      if (node.type !== 'ExportNamedDeclaration') return code.slice(node.start, node.end);
      exported = pairs(
        node.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)]),
      );
      return '';
    },
  );
  const body = statements
    .join('')
    .replace(DYNAMIC_IMPORT, (_, file: string) => `require.later(${idOf(file)})`);
  return `require=>{${body};return${exported}}`;
}
