// What a component may ask of the page that it is being built into.
import type { AstroGlobal } from 'astro';
import { z } from 'astro/zod';
import { pickLanguage, type Language } from '../../i18n/languages.ts';

type Page = Pick<AstroGlobal, 'params' | 'locals' | 'url'> & { props: object };

export const languageOf = ({ params }: Page): Language => pickLanguage([params.lang]);

export function uniqueId({ locals }: Page, prefix: string): string {
  locals.idCount = (locals.idCount ?? 0) + 1;
  return `${prefix}-${locals.idCount}`;
}

/** An author's mistake, with the file that it is in. */
export const authorError = ({ locals, url }: Page, widget: string, fault: string): Error =>
  new Error(`${locals.lessonFile ?? url.pathname}: <${widget}> ${fault}`);

/** MDX is not type-checked, so each widget checks its properties when the site is built. */
export function readProps<Schema extends z.ZodType>(
  page: Page,
  widget: string,
  schema: Schema,
): z.output<Schema> {
  // Astro adds an attribute of its own when the caller has scoped styles.
  const given = Object.entries(page.props).filter(([name]) => !name.startsWith('data-astro-'));
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join('.')}": ${message}` : message,
  );
  throw authorError(page, widget, `has a wrong property. ${faults.join('; ')}`);
}

/** A name that goes into addresses and stored progress. */
export const slug = z.string().regex(/^[a-z][a-z\d-]*$/, 'expected lower-case words with hyphens');
