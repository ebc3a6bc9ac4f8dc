import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { offline } from './scripts/offline/integration.ts';
import { toolchains } from './scripts/toolchains/integration.ts';
import { remarkOutline } from './src/course/outline.ts';

// The one setting: where the site will be published, base path included.
const published = URL.parse(process.env.SITE_URL || 'http://localhost:4321/');
if (!published?.protocol.startsWith('http')) {
  throw new Error(
    `SITE_URL must be a whole address, such as https://school.example/hanoi/, not "${process.env.SITE_URL}".`,
  );
}

export default defineConfig({
  site: published.origin,
  base: decodeURI(published.pathname),
  // Not the port of `npm start`, where a browser would answer from its saved copy of the site.
  server: { port: 4322 },
  devToolbar: { enabled: false },
  integrations: [
    toolchains(),
    mdx(),
    sitemap({ filter: (page) => !page.endsWith('/embed/') }),
    offline(),
  ],
  markdown: {
    shikiConfig: { theme: 'css-variables' },
    // The default processor breaks on Korean: bold before a particle, and ranges such as 1~3.
    processor: unified({
      gfm: false,
      remarkPlugins: [[remarkGfm, { singleTilde: false }], remarkCjkFriendly, remarkOutline],
    }),
  },
  vite: { build: { assetsInlineLimit: 0 } },
});
