/**
 * A script marked `data-later` waits in a template until its page needs it. It is part of a saved
 * copy, but not of a visit.
 */
export const withoutLaterScripts = (html: string): string =>
  html.replace(/<script data-later[^>]*>/g, '');
