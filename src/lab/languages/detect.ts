import type { ToolchainName } from '../toolchain.ts';

interface About {
  readonly name: string;
  readonly toolchain: ToolchainName;
  readonly extensions: readonly string[];
}

export const LAB_LANGUAGES = {
  python: { name: 'Python', toolchain: 'python', extensions: ['py', 'pyw'] },
  cpp: { name: 'C++', toolchain: 'clang', extensions: ['cpp', 'cc', 'cxx', 'c++', 'hpp'] },
  c: { name: 'C', toolchain: 'clang', extensions: ['c'] },
  javascript: { name: 'JavaScript', toolchain: 'javascript', extensions: ['js', 'mjs', 'cjs'] },
} as const satisfies Record<string, About>;

export type LabLanguage = keyof typeof LAB_LANGUAGES;
export const LAB_LANGUAGE_IDS = Object.keys(LAB_LANGUAGES) as LabLanguage[];

export const isLabLanguage = (value: unknown): value is LabLanguage =>
  LAB_LANGUAGE_IDS.some((language) => language === value);

/** Tried in order. Java cannot be run, but is worth knowing in order to say so. */
const SIGNS: readonly [LabLanguage | 'java', RegExp][] = [
  ['java', /\bSystem\.out\.|\bpublic\s+static\s+void\s+main\b|^import\s+java\./m],
  [
    'cpp',
    /^[ \t]*#\s*include\s*<(\w+|bits.*|iostream\.h)>|\busing\s+namespace\b|\bstd::|\bvector<|^[ \t]*public:/m,
  ],
  ['c', /^[ \t]*#\s*include\s*[<"]|^[ \t]*(int|void)\s+\w+\s*\([^)]*\)\s*\{/m],
  ['python', /^[ \t]*def\s+[^\s(]+\s*\(.*\).*:|^(from\s+\w+\s+)?import\s+[\w, *]+$/m],
  [
    'javascript',
    /\bfunction\b[\s\w*]*\(|\bconsole\.log\b|\brequire\s*\(|^[ \t]*(const|let)\s+\w+\s*=/m,
  ],
];

/** The language of a program, by its file's name or else by its text. */
export function recognise(source: string, fileName = ''): LabLanguage | 'java' | undefined {
  const extension = /\.([^.]+)$/.exec(fileName.toLowerCase())?.[1];
  const named = LAB_LANGUAGE_IDS.find((id) =>
    LAB_LANGUAGES[id].extensions.some((one) => one === extension),
  );
  return extension === 'java'
    ? extension
    : (named ?? SIGNS.find(([, sign]) => sign.test(source))?.[0]);
}

/** The language that a program is in, if it is plainly not in the chosen one. */
export function mistakenFor(source: string, chosen: LabLanguage): LabLanguage | 'java' | undefined {
  const found = recognise(source);
  if (found === chosen || (found === 'c' && chosen === 'cpp')) return undefined;
  const isScript = chosen === 'python' || chosen === 'javascript';
  return isScript && SIGNS.some(([id, sign]) => id === chosen && sign.test(source))
    ? undefined
    : found;
}
