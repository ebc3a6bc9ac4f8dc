import { fill, type Message, type MessageValues } from '../../i18n/message.ts';
import type { Explanation, Run } from '../../problems/problem.ts';
import type { CallIn, EffectIn, Scene } from '../scene.ts';

/**
 * What the latest step was. `ready` is step 0, with the first call as its node. `folded` crossed a
 * whole call at once. After `return` and `folded`, the result is `node.outline.exit?.value`.
 */
export type Moment<R extends Run = Run> =
  | { readonly kind: 'ready' | 'call' | 'return' | 'folded'; readonly node: CallIn<R> }
  | { readonly kind: 'effect'; readonly node: EffectIn<R> };

export function momentOf({ snapshot: { event }, crossed, run }: Scene): Moment {
  if (!event) return { kind: 'ready', node: run.trace.root };
  if (event.type === 'effect') return { kind: 'effect', node: event.node };
  return { kind: crossed ? 'folded' : event.type, node: event.node };
}

/** Fills in a heading and its sentence. */
export const say = (
  { title, sentence }: { readonly title: string; readonly sentence: Message },
  values: MessageValues = {},
): Explanation => ({ title, sentence: fill(sentence, values) });
