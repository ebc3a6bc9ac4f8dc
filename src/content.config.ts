import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const lessons = defineCollection({
  loader: glob({ base: 'content/lessons', pattern: '*/*.mdx' }),
  schema: z.strictObject({
    number: z.int().positive(),
    title: z.string(),
    summary: z.string(),
    goal: z.string(),
  }),
});

export const collections = { lessons };
