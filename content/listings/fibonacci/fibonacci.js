import { readFileSync } from 'node:fs';

// @show
function fib(n) { // @entry
  if (n < 2) {
    return n; // @base
  }
  const left = fib(n - 1); // @left
  const right = fib(n - 2); // @right
  return left + right; // @add
} // n ≤ 78
// @hide

console.log(fib(Number(readFileSync(0, 'utf8'))));
