import { z } from 'astro/zod';
import { authorError, slug } from '../base/page.ts';

/** Answers are compared as text. */
export const answerValue = z.union([z.string(), z.int(), z.bigint()]).transform(String);

export const questionProps = z.strictObject({ id: slug });

/** Fails the build unless an exercise's rendered content has both a hint and an explanation. */
export function requireHelp(
  page: Parameters<typeof authorError>[0],
  id: string,
  html: string,
): void {
  for (const name of ['Hint', 'Answer']) {
    if (html.includes(`<template data-${name.toLowerCase()}`)) continue;
    throw authorError(page, name, `is missing from the exercise "${id}"`);
  }
}
