import type { MiddlewareHandler } from 'astro';
import { placeOf } from './shared/content/links.ts';
import { translatorFor } from './shared/content/messages.ts';

export const onRequest: MiddlewareHandler = ({ locals, url }, next) => {
  const place = placeOf(url.pathname);
  const needs = { scripts: [], styles: [], topics: [] };
  Object.assign(locals, place, { needs, t: translatorFor(place.language) });
  return next();
};
