// Old copies of the site live on memory sticks for years. What a later copy has added, such as a
// skill or a type of fact, is not damage: these schemas read it as undefined, to be passed over.
import * as v from 'valibot';

/** The message of a schema whose options a later copy may add to. */
export const MAY_GROW = 'Not one that this copy knows';

type OrUnknown<Schema extends v.GenericSchema> = v.InferOutput<Schema> | undefined;

const isOnlyUnknown = ({ message, input }: v.BaseIssue<unknown>): boolean =>
  message === MAY_GROW && typeof input === 'string';

/** Undefined if all that is wrong is a name from a list that `MAY_GROW`. */
export const orUnknown = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, OrUnknown<Schema>> =>
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue }) => {
      const read = v.safeParse(schema, dataset.value);
      if (read.success) return read.output;
      if (!read.issues.every(isOnlyUnknown)) addIssue({ message: read.issues[0].message });
      return undefined;
    }),
  );

/** A list without its unknown items. */
export const knownOf = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, NonNullable<v.InferOutput<Schema>>[]> =>
  v.pipe(
    v.array(orUnknown(schema)),
    v.transform((items) => items.flatMap((item) => item ?? [])),
  );
