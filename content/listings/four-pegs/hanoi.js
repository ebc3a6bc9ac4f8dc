import { readFileSync } from 'node:fs';

const pegs = { A: [], B: [], C: [], D: [] };

function move(from, to) {
  const disk = pegs[from].pop();
  pegs[to].push(disk);
  console.log(`${disk} ${from} ${to}`);
}

const toPark = (n) => n - Math.round(Math.sqrt(2 * n + 1)) + 1;

// @show
function hanoi4(n, from, to, via, via2) { // @four.entry
  if (n === 1) {
    move(from, to); // @four.single
    return;
  }
  const k = toPark(n);
  hanoi4(k, from, via, to, via2); // @four.park
  hanoi(n - k, from, to, via2); // @four.rest
  hanoi4(k, via, to, from, via2); // @four.unpark
}

function hanoi(n, from, to, via) { // @entry
  if (n === 1) {
    move(from, to); // @base
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  move(from, to); // @largest
  hanoi(n - 1, via, to, from); // @restack
}
// @hide

const n = Number(readFileSync(0, 'utf8'));
for (let disk = n; disk >= 1; disk--) pegs.A.push(disk);
hanoi4(n, 'A', 'D', 'B', 'C');
