import { isRecord, type Format } from './format.ts';

const LANGUAGES = ['python', 'cpp', 'c', 'javascript'] as const;
type LabLanguage = (typeof LANGUAGES)[number];

/** How many of the reader's replaced programs are kept, in each language. */
const MOST_SET_ASIDE = 8;

interface Draft {
  readonly source: string;
  /** The reader's own work, which a starter or a lesson's listing is not. */
  readonly own: boolean;
  /** Their work that this took the place of. */
  readonly earlier?: string;
  /** Their work before that, the latest first. */
  readonly older?: readonly string[];
}

export interface Drafts {
  readonly language: LabLanguage;
  readonly stdin: string;
  readonly drafts: Readonly<Partial<Record<LabLanguage, Draft>>>;
}

const isText = (value: unknown) => typeof value === 'string';

const isDraft = (value: unknown) =>
  isRecord(value) &&
  isText(value.source) &&
  typeof value.own === 'boolean' &&
  (value.earlier === undefined || isText(value.earlier)) &&
  (value.older === undefined || (Array.isArray(value.older) && value.older.every(isText)));

export const DRAFTS: Format<Drafts> = {
  name: 'lab',
  version: 1,
  empty: { language: 'python', stdin: '3', drafts: {} },
  isValid: (data): data is Drafts =>
    isRecord(data) &&
    LANGUAGES.some((language) => language === data.language) &&
    isText(data.stdin) &&
    isRecord(data.drafts) &&
    Object.values(data.drafts).every(isDraft),
  merge: (mine, other) => ({ ...mine, drafts: { ...other.drafts, ...mine.drafts } }),
};

const withDraft = (all: Drafts, language: LabLanguage, draft: Draft): Drafts => ({
  ...all,
  language,
  drafts: { ...all.drafts, [language]: draft },
});

const ownWork = (draft?: Draft) => (draft?.own && draft.source.trim() ? [draft.source] : []);

const setAside = (draft?: Draft) =>
  draft?.earlier === undefined ? [] : [draft.earlier, ...(draft.older ?? [])];

function draftOf(source: string, own: boolean, kept: readonly string[]): Draft {
  const others = [...new Set(kept)].filter((one) => one !== source);
  return { source, own, earlier: others[0], older: others.slice(1, MOST_SET_ASIDE) };
}

export const edited = (all: Drafts, language: LabLanguage, source: string): Drafts =>
  withDraft(all, language, { ...all.drafts[language], source, own: true });

/** Puts other code in a draft's place, and keeps the reader's own where they can get it back. */
export function replaced(all: Drafts, language: LabLanguage, source: string, own = false): Drafts {
  const before = all.drafts[language];
  if (before?.source === source) return { ...all, language };
  const kept = [...ownWork(before), ...setAside(before)];
  return withDraft(all, language, draftOf(source, own || kept.includes(source), kept));
}

/** Brings back the work that was set aside last. Doing so again goes on through all of it. */
export function restored(all: Drafts, language: LabLanguage): Drafts {
  const before = all.drafts[language];
  const [source, ...rest] = setAside(before);
  if (source === undefined) return all;
  return withDraft(all, language, draftOf(source, true, [...rest, ...ownWork(before)]));
}
