/** Where storage is blocked or full, the table's own notice says so. */
export function withStorage<Value>(
  use: (storage: Storage) => Value,
  which: 'localStorage' | 'sessionStorage' = 'localStorage',
): Value | undefined {
  try {
    return use(window[which]);
  } catch {
    return undefined;
  }
}
