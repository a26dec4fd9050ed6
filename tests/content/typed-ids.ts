import { resolve } from 'node:path';
import { convertToTsx } from '@astrojs/astro2tsx';
import ts from 'typescript';
import { declarationOf } from '../../src/build/message-ids.ts';
import { remembered } from '../../src/shared/remembered.ts';

const ASTRO_GLOBALS = 'node_modules/astro/env.d.ts';
const DECLARATION = resolve('src/message-ids.d.ts');

/** All of src/, with `MessageId` made of these ids, and each X.astro standing as X.astro.tsx. */
function programWith(ids: readonly string[]): ts.Program {
  const made = new Map([[DECLARATION, declarationOf(ids)]]);
  for (const filename of ts.sys.readDirectory(resolve('src'), ['.astro']))
    made.set(`${filename}.tsx`, convertToTsx(ts.sys.readFile(filename) ?? '', { filename }).code);

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    { ...config, include: ['src'], files: [ASTRO_GLOBALS] },
    ts.sys,
    resolve(),
  );
  const host = ts.createCompilerHost(options);
  host.fileExists = (file) => made.has(file) || ts.sys.fileExists(file);
  host.readFile = (file) => made.get(file) ?? ts.sys.readFile(file);
  return ts.createProgram([...fileNames, ...made.keys()], options, host);
}

const literalsIn = remembered((union: ts.UnionType) => union.types.flatMap(literalsOf));

const literalsOf = (type: ts.Type | undefined): string[] =>
  type?.isUnion() ? literalsIn(type) : type?.isStringLiteral() ? [type.value] : [];

/** The ids that an expression can be, wherever src/ gives one as a `MessageId`. */
export function typedIds(ids: readonly string[]): Set<string> {
  const program = programWith(ids);
  const checker = program.getTypeChecker();
  const found = new Set<string>();
  const isAnyId = (literals: string[]): boolean => literals.length >= ids.length;

  function visit(node: ts.Node): void {
    if (ts.isExpression(node) && isAnyId(literalsOf(checker.getContextualType(node)))) {
      const literals = ts.isStringLiteralLike(node)
        ? [node.text]
        : literalsOf(checker.getTypeAtLocation(node));
      // What may be any id only passes on one that was given elsewhere.
      if (!isAnyId(literals)) for (const id of literals) found.add(id);
    }
    ts.forEachChild(node, visit);
  }

  for (const name of program.getRootFileNames()) program.getSourceFile(name)?.forEachChild(visit);
  return found;
}
