import type { MiddlewareHandler } from 'astro';
import { pageAt } from './shared/content/links.ts';
import { translatorFor } from './shared/content/messages.ts';

export const onRequest: MiddlewareHandler = ({ locals, url }, next) => {
  const page = pageAt(url.pathname);
  const needs = { scripts: [], soon: [], styles: [], topics: [], opens: [] };
  Object.assign(locals, page, { needs, t: translatorFor(page.language) });
  return next();
};
