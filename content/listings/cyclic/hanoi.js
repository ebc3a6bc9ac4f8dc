import { readFileSync } from 'node:fs';

function move(disk, from, to) {
  console.log(`${disk} ${from} ${to}`);
}

const after = (peg) => ({ A: 'B', B: 'C', C: 'A' })[peg];

// @show
function cyclic(n, from, to, via) { // @entry
  if (to === after(from)) {
    if (n > 1) cyclic(n - 1, from, via, to); // @near.clear
    move(n, from, to); // @near.hop
    if (n > 1) cyclic(n - 1, via, to, from); // @near.restack
  } else {
    if (n > 1) cyclic(n - 1, from, to, via); // @clear
    move(n, from, via); // @halfway
    if (n > 1) cyclic(n - 1, to, from, via); // @back
    move(n, via, to); // @onward
    if (n > 1) cyclic(n - 1, from, to, via); // @restack
  }
}
// @hide

const n = Number(readFileSync(0, 'utf8'));
cyclic(n, 'A', 'C', 'B');
