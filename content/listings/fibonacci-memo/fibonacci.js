import { readFileSync } from 'node:fs';

// @show
const memo = new Map();
function fib(n) { // @entry
  if (n < 2) return n; // @base
  if (memo.has(n)) return memo.get(n); // @hit
  const left = fib(n - 1); // @left
  const right = fib(n - 2); // @right
  memo.set(n, left + right); // @add
  return memo.get(n);
} // n ≤ 78
// @hide

console.log(fib(Number(readFileSync(0, 'utf8'))));
