import { readFileSync } from 'node:fs';

const [n, k] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const print = (values) => console.log(values.join(' '));
const unusedValues = () =>
  Array.from({ length: n }, (_, i) => i + 1).filter((value) => !picked.includes(value));

// @show
const picked = [];
function pick() { // @entry
  if (picked.length === k) return print(picked); // @print
  for (const value of unusedValues()) {
    picked.push(value); // @choose
    pick(); // @call
    picked.pop(); // @undo
  }
}
// @hide

pick();
