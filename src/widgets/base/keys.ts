/** One key and what it does. Help dialogs are written from these. */
export interface Binding<Action> {
  /** A `KeyboardEvent.code`, which is the same in Hangul input mode. */
  readonly code: string;
  readonly shift?: boolean;
  /** What is printed on the key. */
  readonly cap: string;
  readonly action: Action;
}

export function boundAction<Action>(
  bindings: readonly Binding<Action>[],
  { code, key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
): Action | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  // Layouts put the question mark on different keys.
  const matches = (binding: Binding<Action>) =>
    key === '?'
      ? binding.cap === '?'
      : binding.code === code && Boolean(binding.shift) === shiftKey;
  return bindings.find(matches)?.action;
}
