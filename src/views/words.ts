import type { Catalog } from '../i18n/catalog.ts';
import { fill, type Message } from '../i18n/message.ts';
import { formatCompact } from '../i18n/numbers.ts';
import type { Span } from '../trace/nodes.ts';

type General = Catalog['player'];

/** The words that name a problem's effects: moves, merges, printed lines. */
export type EffectWords = {
  readonly [Key in keyof General['effects']]: General['effects'][Key] extends string
    ? string
    : Message;
};

export type PlayerWords = Omit<General, 'effects'> & { readonly effects: EffectWords };

/** The player's words, with a problem's own names for its effects. */
export const wordsFor = (general: General, own?: Partial<EffectWords>): PlayerWords => ({
  ...general,
  effects: { ...general.effects, ...own },
});

/** `7 moves` */
export const countEffects = ({ effects }: Span, words: Pick<EffectWords, 'count'>): string =>
  fill(words.count, { count: effects, effects: formatCompact(effects) });
