function hanoi(n, from, to, via) {
  if (n === 1) {
    console.log(from, to);
    return;
  }
  // {clear}

  console.log(from, to);
  // {restack}

}

const n = Number(require('fs').readFileSync(0, 'utf8'));
console.log(2 ** n - 1);
if (n <= 20) hanoi(n, 1, 3, 2);
