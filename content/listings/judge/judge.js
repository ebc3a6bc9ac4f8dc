const lines = [];

function hanoi(n, from, to, via) {
  if (n === 1) {
    lines.push(`${from} ${to}`);
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  lines.push(`${from} ${to}`); // @largest
  hanoi(n - 1, via, to, from); // @restack
}

process.stdin.once('data', (input) => {
  const n = Number(String(input));
  lines.push(String(2n ** BigInt(n) - 1n));
  if (n <= 20) hanoi(n, 1, 3, 2);
  console.log(lines.join('\n'));
});
