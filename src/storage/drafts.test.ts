import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { DRAFTS, edited, FIRST_DRAFT, opened, ownWork, restored } from './drafts.ts';
import { decode } from './format.ts';

const RUNS = { seed: 1883, numRuns: 300 };

const code = (source, stdin = '3') => ({ language: 'python', source, stdin, own: 'code' });
const link = { language: 'python', source: 'linked', stdin: '9' };
const version1 = (data) => JSON.stringify({ version: 1, data });

/** Every draft that “Back to my code” leads to. */
function reachable(all) {
  return all.map(() => (all = restored(all, all[0]))[0]);
}

it('two tabs lose no code and no input, whatever either opens or types', () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom('type', 'input', 'file', 'link', 'back'));
  return fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      let all = DRAFTS.empty;
      const shown = [FIRST_DRAFT, FIRST_DRAFT];
      const [sources, inputs] = [new Set(), new Set()];
      for (const [at, [tab, action]] of steps.entries()) {
        const before = shown[tab];
        const text = `text ${at}`;
        if (action === 'link') all = opened(all, link);
        else if (action === 'back') all = restored(opened(all, before), before);
        else if (action === 'file') all = opened(all, code(text, before.stdin));
        else {
          const change =
            action === 'type'
              ? { source: text, own: 'code' }
              : { stdin: text, own: before.own ?? 'input' };
          all = edited(all, before, { ...before, ...change });
          // Only what the reader typed over may go.
          if (action === 'type') sources.delete(before.source);
          else inputs.delete(before.stdin);
        }
        if (action === 'type' || action === 'file') sources.add(text);
        if (action === 'input') inputs.add(text);
        shown[tab] = all[0];
      }
      const found = reachable(all);
      expect(found.map(({ source }) => source)).toEqual(expect.arrayContaining([...sources]));
      expect(found.map(({ stdin }) => stdin)).toEqual(expect.arrayContaining([...inputs]));
    }),
    RUNS,
  );
});

it('keeps any number of versions, each once, and no link or starter that was only looked at', () => {
  const mine = Array.from({ length: 40 }, (_, at) => code(`version ${at}`));
  const all = [...mine, link, mine[0], FIRST_DRAFT].reduce(opened, DRAFTS.empty);
  expect(all).toEqual([FIRST_DRAFT, mine[0], ...mine.slice(1).toReversed()]);
});

it('a link to the reader’s own code leaves it theirs', () => {
  expect(opened([code('mine')], { ...code('mine'), own: undefined })).toEqual([code('mine')]);
});

it('typing through the text of a kept version does not use it up', () => {
  const typed = edited([code('a'), code('ab')], code('a'), code('ab'));
  expect(edited(typed, code('ab'), code('abc'))).toEqual([code('abc'), code('ab')]);
});

it('version 1 keeps its input without a draft, and every older program', () => {
  const drafts = { c: { source: 'listing', own: false, earlier: 'b', older: ['a', 'z'] } };
  const { data } = decode(DRAFTS, version1({ language: 'cpp', stdin: '7', drafts }));
  expect(data.slice(0, 2)).toMatchObject([
    { language: 'cpp', stdin: '7' },
    { language: 'c', source: 'listing' },
  ]);
  expect(ownWork(data).map(({ source }) => source)).toEqual(['b', 'a', 'z']);
});

it.each([
  { drafts: 7 },
  { drafts: { c: 'mine' } },
  { drafts: { c: { source: 'mine', own: true, older: 'abc' } } },
  { drafts: { c: { source: 'mine', own: true, earlier: 7 } } },
  { language: 'cobol' },
  { stdin: null },
])('version 1 with %j is unreadable, and not migrated in part', (damage) => {
  const text = version1({ language: 'c', stdin: '3', drafts: {}, ...damage });
  expect(decode(DRAFTS, text)).toEqual({ fault: 'unreadable' });
});
