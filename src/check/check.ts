import { findViolation } from '../hanoi/rules.ts';
import type { CheckOptions, Fault, Report, Verdict } from './report.ts';

export * from './report.ts';

/** Judges a program's output. So far it reads lines that end in two pegs, 1 to 3 or A to C. */
export function check(text: string, options: CheckOptions = {}): Report {
  const found = [...text.matchAll(/\b([1-3A-C])\b.*?\b([1-3A-C])\b(?!.*\b[1-3A-C]\b)/g)];
  const [example] = found;
  const names = /\d/.test(example?.[2] ?? '') ? ['1', '2', '3'] : ['A', 'B', 'C'];
  const { length } = found;
  const moves = {
    length,
    from: Uint8Array.from(found, (match) => names.indexOf(match[1] ?? '') & 3),
    to: Uint8Array.from(found, (match) => names.indexOf(match[2] ?? '') & 3),
    disk: new Uint8Array(length),
    line: Uint32Array.from(found, ({ index }) => text.slice(0, index).split('\n').length),
    offset: Uint32Array.from(found, (match) => match.index + match[0].length - 1),
  };
  if (!example)
    return { verdict: 'no-moves', fault: { kind: 'noMoves' }, towers: [], focus: 0, moves };

  const { disks = Math.round(Math.log2(length + 1)), start = 0, goal = 2 } = options;
  const tower = Array.from({ length: disks }, (_, index) => disks - index);
  const pegs = names.map((_, peg) => (peg === start ? tower : []));
  let fault: Fault | undefined;
  let legal = 0;
  for (; legal < length; legal++) {
    const [from = 0, to = 0] = [moves.from[legal], moves.to[legal]];
    const attempt = { disk: pegs[from]?.at(-1) ?? 0, from, to };
    const violation = findViolation(pegs, attempt);
    moves.disk[legal] = attempt.disk;
    if (violation) {
      fault = { kind: 'illegal', attempt, violation, move: legal + 1, line: moves.line[legal] };
      break;
    }
    pegs[from]?.pop();
    pegs[to]?.push(attempt.disk);
  }
  let verdict: Verdict = length === 2 ** disks - 1 ? 'optimal' : 'solved';
  if (fault) verdict = 'illegal';
  else if (pegs[goal]?.length !== disks) [verdict, fault] = ['unfinished', { kind: 'stopsShort' }];
  const reading = {
    pegs: names,
    example: { line: moves.line[0] ?? 1, values: example.slice(1), around: ['', ' ', ''] },
    fields: { from: 0, to: 1 },
    kinds: [],
    otherLines: 0,
  };
  const towers = [{ verdict, disks, start, goal, first: 0, length, legal, fault }];
  return { verdict, fault, towers, focus: 0, disks, moves, reading };
}
