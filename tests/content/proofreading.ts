/** In French, zero is singular too. */
export const FALSE_PLURAL =
  /\b(1 (seed|house|hop|lap|ten|one)|[01] (graine|case|saut|tour|dizaine|unité))s\b/;

/** Many answers share one reply, which is then looked through only once. */
export function phrasesIn(value, found = [], seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return found;
  seen.add(value);
  if ('id' in value && 'values' in value) found.push(value);
  else for (const part of Object.values(value)) phrasesIn(part, found, seen);
  return found;
}

/** Left to the language's own arithmetic, wherever it is all numbers and signs. */
export function isFalse(sentence = '') {
  if (!/^[\d\s+−×÷=<>]+$/.test(sentence)) return false;
  const code = sentence.replace(/[−×÷]/g, (sign) => ({ '−': '-', '×': '*', '÷': '/' })[sign]);
  const parts = code.split(/([=<>])/);
  return parts.some(
    (sign, at) => at % 2 && !(0, eval)(parts[at - 1] + sign.replace('=', '===') + parts[at + 1]),
  );
}
