import { readFileSync } from 'node:fs';

const [n, k] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const print = (values) => console.log(values.join(' '));

// @show
const picked = [];
function pick() { // @entry
  if (picked.length === k) return print(picked); // @print
  for (let value = 1; value <= n; value++) {
    if (picked.includes(value)) continue;
    picked.push(value); // @choose
    pick(); // @call
    picked.pop(); // @undo
  }
}
// @hide

pick();
