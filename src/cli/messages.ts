import en from '../../content/ui/cli/en.json' with { type: 'json' };
import ko from '../../content/ui/cli/ko.json' with { type: 'json' };
import { MAX_LISTED_DISKS } from '../hanoi/judge.ts';
import { MAX_DISKS } from '../hanoi/puzzle.ts';
import { pickLanguage, type Language } from '../i18n/languages.ts';
import { fill, type MessageValues } from '../i18n/message.ts';

const catalogs: Record<Language, typeof en> = { en, ko };
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale =
  [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;

/** A message in the language of the terminal. */
export const say = (key: keyof typeof en, values: MessageValues = {}): string =>
  fill(catalogs[pickLanguage([locale])][key], {
    max: MAX_DISKS,
    listed: MAX_LISTED_DISKS,
    ...values,
  });

/** The command was used wrongly. The program prints the message and exits with 2. */
export class UsageError extends Error {
  constructor(...message: Parameters<typeof say>) {
    super(say(...message));
  }
}
