import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { onceByText } from './by-text.ts';
import { blaming } from './faults.ts';

const parsed = onceByText((text): unknown => parse(text));

/** Throws an error that names the file, and the place in it. */
export function readYaml<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  return blaming(file, () => v.parse(schema, parsed(readFileSync(file, 'utf8'))));
}
