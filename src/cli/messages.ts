import en from '../../content/ui/cli/en.json' with { type: 'json' };
import ko from '../../content/ui/cli/ko.json' with { type: 'json' };
import { pickLanguage, type Language } from '../i18n/languages.ts';
import { setLocale } from '../i18n/locale.ts';
import { fill, type MessageValues } from '../i18n/message.ts';
import { JUDGES } from '../problems/hanoi/check/report.ts';
import { MAX_LISTED_DISKS } from '../problems/hanoi/judge.ts';
import { MAX_DISKS } from '../problems/hanoi/puzzle.ts';

const catalogs: Record<Language, typeof en> = { en, ko };
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale =
  [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;

export const language = pickLanguage([locale]);
setLocale(language);

/** A message in the language of the terminal. */
export const say = (key: keyof typeof en, values: MessageValues = {}): string =>
  fill(catalogs[language][key], {
    max: MAX_DISKS,
    listed: MAX_LISTED_DISKS,
    judges: JUDGES.join(', '),
    ...values,
  });

/** The system's name for what went wrong, such as `ENOSPC`. */
export const errorCode = (error: unknown): string =>
  (error as NodeJS.ErrnoException).code ?? String(error);

/** The command cannot do its work. The program prints the message and exits with 1. */
export class CommandError extends Error {
  constructor(...message: Parameters<typeof say>) {
    super(say(...message));
  }
}

/** The command was used wrongly, which exits with 2. */
export class UsageError extends CommandError {}
