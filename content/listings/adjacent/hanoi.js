import { readFileSync } from 'node:fs';

function move(disk, from, to) {
  console.log(`${disk} ${from} ${to}`);
}

// @show
function adjacent(n, from, to, via) { // @entry
  if (n > 1) adjacent(n - 1, from, to, via); // @clear
  move(n, from, via); // @halfway
  if (n > 1) adjacent(n - 1, to, from, via); // @back
  move(n, via, to); // @onward
  if (n > 1) adjacent(n - 1, from, to, via); // @restack
}
// @hide

const n = Number(readFileSync(0, 'utf8'));
adjacent(n, 'A', 'C', 'B');
