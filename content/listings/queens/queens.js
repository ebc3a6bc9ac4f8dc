import { readFileSync } from 'node:fs';

const n = Number(readFileSync(0, 'utf8'));
const queens = [];

function safeColumns(row) {
  return [...Array(n).keys()].filter((col) =>
    queens.every((other, r) => other !== col && Math.abs(other - col) !== row - r),
  );
}

// @show
function place(row) { // @entry
  if (row === n) return 1; // @base
  let total = 0;
  for (const col of safeColumns(row)) {
    queens.push(col); // @choose
    total += place(row + 1); // @call
    queens.pop(); // @undo
  }
  return total; // @sum
}
// @hide

console.log(place(0));
