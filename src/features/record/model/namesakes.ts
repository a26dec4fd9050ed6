import { fitName, wordsOf } from './text.ts';

/** The same however a name is typed: registers use capitals, and phones curl apostrophes. */
export const nameKey = (name: string): string =>
  wordsOf(
    fitName(name)
      .replace(/['’‘ʼʻ`´]/g, '')
      .toUpperCase(),
  ).join(' ') || name;

/** Each name, with its number in the register if someone else has the same. */
export function toldApart(names: readonly string[]): string[] {
  const keys = names.map(nameKey);
  const seen = new Set<string>();
  const shared = new Set<string | undefined>(keys.filter((key) => seen.has(key) || !seen.add(key)));
  return names.map((name, index) => (shared.has(keys[index]) ? `${name} (${index + 1})` : name));
}
