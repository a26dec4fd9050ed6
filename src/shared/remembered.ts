/** Derives a value only once from each object, which must never change. */
export function remembered<From extends object, Value>(
  derive: (from: From) => Value,
): (from: From) => Value {
  const values = new WeakMap<From, Value>();
  return (from) => {
    if (!values.has(from)) values.set(from, derive(from));
    return values.get(from) as Value;
  };
}
