import { isRecord } from './format.ts';

interface Draft {
  readonly source: string;
  readonly own: boolean;
  readonly earlier?: string;
  readonly older?: readonly string[];
}

interface Drafts {
  readonly language: string;
  readonly stdin: string;
  readonly drafts: Readonly<Record<string, Draft>>;
}

const isDraft = (value: unknown) =>
  isRecord(value) &&
  typeof value.source === 'string' &&
  typeof value.own === 'boolean' &&
  (value.older === undefined || Array.isArray(value.older));

/** Version 1 had one input, and for each language a draft with the work that it had replaced. */
export function draftsFromVersion1({ language: last, stdin, drafts }: Drafts): unknown {
  if (!isRecord(drafts) || !Object.values(drafts).every(isDraft)) return undefined;
  return [...new Set([last, ...Object.keys(drafts)])].flatMap((language): object[] => {
    const draft = drafts[language];
    if (!draft) return [{ language, stdin, own: 'input' }];
    const replaced = [draft.earlier, ...(draft.older ?? [])].filter((one) => one !== undefined);
    return [
      { language, source: draft.source, stdin, own: draft.own ? 'code' : 'input' },
      ...replaced.map((source) => ({ language, source, stdin, own: 'code' })),
    ];
  });
}
