/** Allows no other host, and no inline script. */
export const SECURITY_POLICY = [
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
].join('; ');
