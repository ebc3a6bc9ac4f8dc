import { PLACEHOLDER, type Message } from './message.ts';

export interface MessageTree {
  readonly [key: string]: Message | MessageTree;
}

const isMessage = (value: Message | MessageTree): value is Message =>
  typeof value === 'string' || 'other' in value;

function flatten(tree: MessageTree, prefix = ''): [key: string, forms: string[]][] {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (!isMessage(value)) return flatten(value, `${prefix}${key}.`);
    return [[prefix + key, typeof value === 'string' ? [value] : Object.values<string>(value)]];
  });
}

const gapsIn = (forms: string[]) => new Set(forms.join().match(PLACEHOLDER));

/** How a translation falls short of its source, a sentence for each fault. */
export function translationFaults(source: MessageTree, translation: MessageTree): string[] {
  const expected = new Map(flatten(source));
  const found = new Map(flatten(translation));
  const faults = [...found.keys()]
    .filter((key) => !expected.has(key))
    .map((key) => `"${key}" is not in the English file`);

  for (const [key, sourceForms] of expected) {
    const forms = found.get(key);
    if (!forms?.every(Boolean)) {
      faults.push(`"${key}" is missing`);
      continue;
    }
    const known = gapsIn(sourceForms);
    for (const gap of gapsIn(forms)) {
      if (!known.has(gap)) faults.push(`"${key}" uses ${gap}, which the English text does not`);
    }
  }
  return faults;
}
