import { isRecord, type Format } from '../course/store.ts';
import { isLabLanguage, type LabLanguage } from './languages.ts';

export interface Draft {
  readonly source: string;
  /** The reader's own work, which a starter or a lesson's listing is not. */
  readonly own: boolean;
  /** Their work that this took the place of. */
  readonly earlier?: string;
}

export interface Drafts {
  readonly language: LabLanguage;
  readonly stdin: string;
  readonly drafts: Readonly<Partial<Record<LabLanguage, Draft>>>;
}

const isDraft = (value: unknown) =>
  isRecord(value) &&
  typeof value.source === 'string' &&
  typeof value.own === 'boolean' &&
  ['string', 'undefined'].includes(typeof value.earlier);

export const DRAFTS: Format<Drafts> = {
  name: 'lab',
  version: 1,
  empty: { language: 'python', stdin: '3', drafts: {} },
  isValid: (data): data is Drafts =>
    isRecord(data) &&
    isLabLanguage(data.language) &&
    typeof data.stdin === 'string' &&
    isRecord(data.drafts) &&
    Object.values(data.drafts).every(isDraft),
};

const withDraft = (all: Drafts, language: LabLanguage, draft: Draft): Drafts => ({
  ...all,
  language,
  drafts: { ...all.drafts, [language]: draft },
});

export const edited = (all: Drafts, language: LabLanguage, source: string): Drafts =>
  withDraft(all, language, { ...all.drafts[language], source, own: true });

/** Puts other code in a draft's place, and keeps the reader's own where they can get it back. */
export function replaced(all: Drafts, language: LabLanguage, source: string, own = false): Drafts {
  const before = all.drafts[language];
  if (before?.source === source) return { ...all, language };
  const earlier = before?.own && before.source.trim() ? before.source : before?.earlier;
  return withDraft(all, language, {
    source,
    own,
    earlier: earlier === source ? undefined : earlier,
  });
}
