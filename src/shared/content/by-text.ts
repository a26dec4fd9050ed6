/**
 * Reads each text only once, though every page of the build asks for it. A file that is edited
 * while the dev server runs is another text, so nothing goes stale.
 */
export function onceByText<Value>(read: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (!values.has(text)) values.set(text, read(text));
    return values.get(text) as Value;
  };
}
