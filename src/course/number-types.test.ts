import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { moveCount } from './facts.ts';
import { countIn, firstWrong, NUMBER_TYPES, printedByCout, TYPE_NAMES } from './number-types.ts';
import { hasToolchain } from '../testing/toolchains.ts';

it.each([
  ['int', 32, -1n],
  ['double', 54, 18_014_398_509_481_984n],
  ['long long', 64, -1n],
  ['unsigned long long', 65, 18_446_744_073_709_551_615n],
])('%s first fails at %i disks, one more than its bits', (type, n, held) => {
  expect(firstWrong(type)).toBe(n);
  expect(countIn(type, n)).toBe(held);
  expect(NUMBER_TYPES[type].bits).toBe(n - 1);
});

it('prints an exponent from the seventh digit on', () => {
  expect([19, 20, 100].map(printedByCout)).toEqual(['524287', '1.04858e+06', '1.26765e+30']);
});

const PROGRAM = String.raw`
#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

template <typename Type> std::string countIn(int n) {
  Type count = 0;
  for (int i = 0; i < n; i++) count = 2 * count + 1;
  std::ostringstream out;
  out << std::fixed << std::setprecision(0) << count;
  return out.str();
}

int main() {
  for (int n = 1; n <= 100; n++) {
    std::string trick = std::to_string(std::pow(2, n));
    trick.erase(trick.find('.'));
    trick.back() -= 1;
    std::cout << trick << ' ' << std::pow(2, n) - 1
      ${TYPE_NAMES.map((type) => `<< ' ' << countIn<${type}>(n)`).join(' ')} << '\n';
  }
}`;

describe.skipIf(!hasToolchain('cpp'))('against g++, for 1 to 100 disks', () => {
  const sizes = Array.from({ length: 100 }, (_, index) => index + 1);
  let folder;
  let rows;
  const column = (index) => rows.map((row) => row[index]);

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'number-types-'));
    const program = join(folder, 'program');
    execFileSync('g++', ['-fwrapv', '-x', 'c++', '-', '-o', program], { input: PROGRAM });
    const lines = execFileSync(program, { encoding: 'utf8' }).trim().split(/\r?\n/);
    rows = lines.map((line) => line.split(' '));
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it.runIf(process.platform === 'linux')('finds the to_string short cut exact', () => {
    expect(column(0)).toEqual(sizes.map((n) => String(moveCount(n))));
  });

  it('prints what cout does', () => {
    expect(sizes.map(printedByCout)).toEqual(column(1));
  });

  it.each(TYPE_NAMES)('holds what %s does', (type) => {
    const held = sizes.map((n) => String(countIn(type, n)));
    expect(held).toEqual(column(2 + TYPE_NAMES.indexOf(type)));
  });
});
