import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

/** An entry's id is its path without the extension, such as `history/fr`. */
const pages = defineCollection({
  loader: glob({ base: 'content/pages', pattern: '*/*.mdx' }),
  schema: z.strictObject({
    title: z.string(),
    description: z.string(),
    eyebrow: z.string().optional(),
    wide: z.boolean().optional(),
    ownHeading: z.boolean().optional(),
    oneScreen: z.boolean().optional(),
  }),
});

const lessons = defineCollection({
  loader: glob({ base: 'content/lessons', pattern: ['*/*.mdx', '!*/plan.*'] }),
  schema: z.strictObject({
    title: z.string(),
    description: z.string(),
    can: z.string(),
  }),
});

/** `sowing/plan.fr.mdx` has the id `sowing/fr`. */
const plans = defineCollection({
  loader: glob({
    base: 'content/lessons',
    pattern: '*/plan.*.mdx',
    generateId: ({ entry }) => entry.replace(/plan\.(.+)\.mdx$/, '$1'),
  }),
  schema: z.strictObject({ aim: z.string() }),
});

export const collections = { lessons, pages, plans };
