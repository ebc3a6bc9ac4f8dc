import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encode } from './format.ts';
import { Slot } from './slot.ts';
import { DRAFTS, edited, replaced, restored } from './drafts.ts';

const RUNS = { seed: 1883, numRuns: 300 };

function storageWith(text) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem: (_, next) => (storage.text = next),
  };
  return storage;
}

/** Every text that “Back to my code” leads to. */
function reachable(all, language) {
  const found = [];
  for (let press = 0; press < 10; press++, all = restored(all, language)) {
    found.push(all.drafts[language]?.source);
  }
  return found;
}

describe('the drafts', () => {
  it("lose none of the reader's work, whatever is opened over it", () => {
    const step = fc.tuple(
      fc.constantFrom('type', 'file', 'starter', 'back'),
      fc.constantFrom('c', 'python'),
    );
    return fc.assert(
      fc.property(fc.array(step, { maxLength: 9, size: 'max' }), (steps) => {
        const storage = storageWith(null);
        const work = { c: new Set(), python: new Set() };
        for (const [at, [action, language]] of steps.entries()) {
          const source = `program ${at}`;
          // A new store for each step, as after a reload.
          new Slot(DRAFTS, () => storage).update((all) => {
            if (action === 'starter') return replaced(all, language, 'starter');
            if (action === 'back') return restored(all, language);
            work[language].add(source);
            if (action === 'file') return replaced(all, language, source, true);
            work[language].delete(all.drafts[language]?.source);
            return edited(all, language, source);
          });
        }
        const all = new Slot(DRAFTS, () => storage).read();
        for (const [language, sources] of Object.entries(work)) {
          expect(reachable(all, language)).toEqual(expect.arrayContaining([...sources]));
        }
      }),
      RUNS,
    );
  });

  it('are used if they can be read, and otherwise left as they are, with the cause', () => {
    const draft = { source: 'mine', own: true, earlier: 'first', older: ['zeroth'] };
    const good = encode(DRAFTS, { language: 'c', stdin: '3', drafts: { c: draft } });
    const keys = ['version', 'data', 'language', 'stdin', 'drafts', 'c', ...Object.keys(draft)];
    const damaged = fc.oneof(
      fc.nat(good.length).map((end) => good.slice(0, end)),
      fc
        .tuple(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }))
        .map(([key, value]) =>
          JSON.stringify(JSON.parse(good), (name, old) => (name === key ? value : old)),
        ),
    );
    return fc.assert(
      fc.property(damaged, (text) => {
        const storage = storageWith(text);
        const store = new Slot(DRAFTS, () => storage);
        const before = store.read().drafts.c;
        const all = store.update((one) => replaced(one, 'c', 'other'));
        expect(all.drafts.c.source).toBe('other');
        if (store.fault) expect(storage.text).toBe(text);
        else if (before?.own && before.source.trim())
          expect(reachable(new Slot(DRAFTS, () => storage).read(), 'c')).toContain(before.source);
      }),
      RUNS,
    );
  });
});
