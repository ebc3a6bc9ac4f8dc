import { expect, it } from 'vitest';
import { decode } from './format.ts';
import { memoryStorage } from '../testing/memory-storage.ts';
import { Slot } from './slot.ts';

const KEY = 'hanoi-unfolded:list';
const format = {
  name: 'list',
  version: 3,
  empty: [],
  isValid: Array.isArray,
  migrations: { 1: (word) => ({ words: word.split(' ') }), 2: ({ words }) => words },
  merge: (mine, other) => [...new Set([...mine, ...other])],
};
const add = (item) => (list) => [...list, item];

function twoTabs(text) {
  const storage = memoryStorage(text === undefined ? {} : { [KEY]: text });
  const open = () => new Slot(format, () => storage);
  return { storage, one: open(), other: open(), stored: () => open().read() };
}

it('keeps the changes of two tabs', () => {
  const { storage, one, other } = twoTabs();
  other.read();
  one.update(add('a'));
  other.update(add('b'));
  expect(storage.getItem(KEY)).toBe('{"version":3,"data":["a","b"]}');
});

it.each(['{"version":1,"data":"a b"}', '{"version":2,"data":{"words":["a","b"]}}'])(
  'migrates %s, and rewrites it only with a change',
  (text) => {
    const { storage, one } = twoTabs(text);
    expect([one.update((list) => list), storage.getItem(KEY)]).toEqual([['a', 'b'], text]);
    one.update(add('c'));
    expect(decode(format, storage.getItem(KEY))).toEqual({ data: ['a', 'b', 'c'] });
  },
);

it.each([
  ['{"version":3,"da', 'unreadable'],
  ['{"version":3,"data":7}', 'unreadable'],
  ['{"version":1,"data":7}', 'unreadable'],
  ['{"version":0,"data":[]}', 'unreadable'],
  ['null', 'unreadable'],
  ['{"version":4,"data":[]}', 'newer'],
])('works from memory and leaves %s alone, until told to overwrite it', (text, fault) => {
  const { storage, one, stored } = twoTabs(text);
  one.update(add('a'));
  expect([one.update(add('b')), one.fault, storage.getItem(KEY)]).toEqual([
    ['a', 'b'],
    fault,
    text,
  ]);
  one.write();
  expect([stored(), one.fault, one.unsaved]).toEqual([['a', 'b'], undefined, false]);
});

it('works from memory where storage is blocked', () => {
  const slot = new Slot(format, () => {
    throw new Error('denied');
  });
  slot.update(add('a'));
  expect([slot.update(add('b')), slot.fault]).toEqual([['a', 'b'], 'blocked']);
});

it('saves what full storage refused once there is room, beside what another tab has saved', () => {
  const { storage, one, other, stored } = twoTabs();
  storage.full = true;
  expect([one.update(add('a')), one.fault, one.unsaved]).toEqual([['a'], 'full', true]);
  storage.full = false;
  other.update(add('b'));
  one.update(add('c'));
  expect([stored(), one.fault]).toEqual([['a', 'b', 'c'], undefined]);
});

it('does not bring unsaved changes back after the key is erased', () => {
  const { storage, one, stored } = twoTabs('{"version":3,"data":["a"]}');
  storage.full = true;
  one.update(add('b'));
  storage.full = false;
  storage.removeItem(KEY);
  one.update(add('c'));
  expect(stored()).toEqual(['c']);
});
