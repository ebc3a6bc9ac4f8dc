import { readFileSync } from 'node:fs';

function move(disk, from, to) {
  console.log(`${disk} ${from} ${to}`);
}

// @show
function hanoi(n, from, via, to) { // @entry
  if (n === 1) {
    move(1, from, to); // @base
    return;
  }
  hanoi(n - 1, from, to, via); // @clear
  move(n, from, to); // @largest
  hanoi(n - 1, via, from, to); // @restack
}
// @hide

hanoi(Number(readFileSync(0, 'utf8')), 'A', 'B', 'C');
