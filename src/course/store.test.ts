import { expect, it } from 'vitest';
import { Store } from './store.ts';

const format = { name: 'list', version: 1, empty: [], isValid: Array.isArray };
const add = (item) => (list) => [...list, item];
const fail = () => {
  throw new Error('denied');
};

function storageHolding(text = null) {
  return { getItem: () => text, setItem: (_, value) => (text = value) };
}

it('keeps the changes of two tabs', () => {
  const storage = storageHolding();
  const [one, other] = [new Store(format, storage), new Store(format, storage)];
  other.read();
  one.update(add('a'));
  other.update(add('b'));
  expect(storage.getItem()).toBe('{"version":1,"data":["a","b"]}');
});

it.each([
  ['{"version":1,"da', 'unreadable'],
  ['{"version":1,"data":7}', 'unreadable'],
  ['null', 'unreadable'],
  ['{"version":2,"data":[]}', 'newer'],
])('works from memory and leaves %s alone, until it is reset', (text, status) => {
  const storage = storageHolding(text);
  const store = new Store(format, storage);
  store.update(add('a'));
  expect([store.update(add('b')), store.status, storage.getItem()]).toEqual([
    ['a', 'b'],
    status,
    text,
  ]);
  store.reset();
  expect([store.read(), store.status]).toEqual([[], 'saving']);
});

it.each([
  [{ getItem: fail, setItem: fail }, 'blocked'],
  [{ getItem: () => null, setItem: fail }, 'full'],
])('works from memory when storage refuses', (storage, status) => {
  const store = new Store(format, storage);
  store.update(add('a'));
  expect([store.update(add('b')), store.status]).toEqual([['a', 'b'], status]);
});
