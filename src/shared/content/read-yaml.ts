import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { blaming } from './faults.ts';

/** Throws an error that names the file, and the place in it. */
export function readYaml<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  return blaming(file, () => v.parse(schema, parse(readFileSync(file, 'utf8'))));
}
