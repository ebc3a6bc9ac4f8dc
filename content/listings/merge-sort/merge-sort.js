import { readFileSync } from 'node:fs';

function merge(left, right) {
  const merged = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return [...merged, ...left.slice(i), ...right.slice(j)];
}

// @show
function mergesort(items) { // @entry
  if (items.length < 2) return items; // @base
  const half = Math.floor(items.length / 2);
  const left = mergesort(items.slice(0, half)); // @left
  const right = mergesort(items.slice(half)); // @right
  const merged = merge(left, right); // @merge
  return merged; // @return
}
// @hide

const items = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(mergesort(items).join(' '));
