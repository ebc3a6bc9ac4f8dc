import { readFileSync } from 'node:fs';

// @show
function total(item) { // @entry
  if (!Array.isArray(item)) return item; // @base
  let result = 0;
  for (const child of item) {
    const part = total(child); // @part
    result += part;
  }
  return result; // @sum
}
// @hide

console.log(total(JSON.parse(readFileSync(0, 'utf8'))));
