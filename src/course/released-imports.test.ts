import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { components, modules } from '../../e2e/release/5c23508.json';

it('keeps every component at the path that released lessons import', () => {
  expect(components.filter((path) => !existsSync(path))).toEqual([]);
});

it.each(Object.entries(modules))('keeps what lessons import from %s', async (path, names) => {
  expect(Object.keys(await import(/* @vite-ignore */ `../../${path}`))).toEqual(
    expect.arrayContaining(names),
  );
});
