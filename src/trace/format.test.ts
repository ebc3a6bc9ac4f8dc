import { expect, it } from 'vitest';
import { formatValue, toJson } from './format.ts';
import { listOf, literal } from './values.ts';

const memo = { type: 'map', entries: [[2, 1n]] };
const node = { type: 'object', name: 'Node', fields: [['next', null]] };

it.each([
  [listOf([5, listOf([]), true]), '[5, [], true]', '[5,[],true]'],
  ['say "hi"', '"say \\"hi\\""', '"say \\"hi\\""'],
  [literal('A'), 'A', '"A"'],
  [2n ** 70n, '1180591620717411303424', '1180591620717411303424'],
  [memo, '{2: 1}', '{"2":1}'],
  [node, 'Node(next=null)', '{"next":null}'],
])('writes %o in full', (value, text, json) => {
  expect([formatValue(value), toJson(value)]).toEqual([text, json]);
});

it.each([
  [listOf([5, 2, 8, 1, 3, 4]), 12, '[5, 2, …, 4]'],
  [listOf([500, 2, 800]), 8, '[500, …]'],
  [listOf([listOf([1, 2, 3, 4])]), 4, '[…]'],
  ['abcdefgh', 7, '"abcd…"'],
  [0.1 + 0.2, 12, '≈0.3'],
  [2n ** 70n, 12, '1.2×10²¹'],
])('shortens %o to %i characters', (value, room, text) => {
  expect(formatValue(value, room)).toBe(text);
});
