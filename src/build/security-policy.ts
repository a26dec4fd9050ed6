import { createHash } from 'node:crypto';

const POLICY = [
  "default-src 'self'",
  // Drawings place their parts with style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  // The computer opponent's worker is made from a blob, since file:// refuses a worker's own file.
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

const INLINE_SCRIPT = /<script(?: type="module")?>(.*?)<\/script>/gs;

export const inlineScriptsIn = (html: string): string[] =>
  [...html.matchAll(INLINE_SCRIPT)].map(([, script = '']) => script);

/** Adds a policy that allows no other host, and no inline script but those that the page has now. */
export function withSecurityPolicy(html: string): string {
  const hashes = inlineScriptsIn(html).map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = [...POLICY, `script-src 'self' ${hashes.join(' ')}`];
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`;
  return html.replace('<meta charset="utf-8">', `$&${tag}`);
}
