import { readFileSync } from 'node:fs';

function move(disk, from, to) {
  console.log(`${disk} ${from} ${to}`);
}

// @show
function hanoi(n, from, to, via) { // @entry
  if (n === 1) { // @test
    move(1, 'A', 'C'); // @base
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  move(n, from, to); // @largest
  hanoi(n - 1, via, to, from); // @restack
}
// @hide

hanoi(Number(readFileSync(0, 'utf8')), 'A', 'C', 'B');
