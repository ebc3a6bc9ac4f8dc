import { readFileSync } from 'node:fs';

// @show
function factorial(n) { // @entry
  if (n <= 1) {
    return 1; // @base
  }
  const smaller = factorial(n - 1); // @smaller
  return n * smaller; // @multiply
} // n ≤ 18
// @hide

console.log(factorial(Number(readFileSync(0, 'utf8'))));
