import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { portableSite } from './src/build/integration.ts';
import { messageIds } from './src/build/message-ids.ts';

export default defineConfig({
  build: { format: 'file' },
  // Astro's default drops the space between two inline elements on different lines.
  compressHTML: true,
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  // portableSite() comes last: it finishes and weighs whatever the others have written.
  integrations: [mdx(), messageIds(), portableSite()],
  vite: { optimizeDeps: { entries: ['src/**/*entry.ts'] } },
});
