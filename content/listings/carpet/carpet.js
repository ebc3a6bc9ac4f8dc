import { readFileSync } from 'node:fs';

const side = 3 ** Number(readFileSync(0, 'utf8'));
const grid = Array.from({ length: side }, () => Array(side).fill('.'));

function fill(x, y) {
  grid[y][x] = '#';
}

// @show
function carpet(x, y, size) { // @entry
  if (size === 1) { fill(x, y); return; } // @fill
  const third = size / 3;
  for (let dy = 0; dy < size; dy += third)
    for (let dx = 0; dx < size; dx += third)
      if (dx !== third || dy !== third)
        carpet(x + dx, y + dy, third); // @smaller
}
// @hide

carpet(0, 0, side);
for (const row of grid) console.log(row.join(''));
