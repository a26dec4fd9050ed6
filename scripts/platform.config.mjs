import mdx from '@astrojs/mdx';
import site from '../astro.config.mjs';
import { messageIds } from '../src/build/message-ids.ts';
import { platformZips } from '../src/build/platform-zips.ts';

export default {
  ...site,
  outDir: 'platform-zips',
  integrations: [mdx(), messageIds(), platformZips()],
};
