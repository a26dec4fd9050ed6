import type { APIRoute, GetStaticPaths } from 'astro';
import { LANGUAGES } from '../../shared/messages/languages.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LANGUAGES.map((language) => ({ params: { language } }));

export const GET: APIRoute = ({ locals: { language, t } }) =>
  Response.json({
    name: t('site-name'),
    description: t('site-tagline'),
    lang: language,
    start_url: 'index.html',
    scope: '../',
    display: 'standalone',
    theme_color: '#22306b',
    background_color: '#fdf8ef',
    icons: [192, 512].map((size) => ({
      src: `../icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });
