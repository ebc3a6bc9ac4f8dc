// A call or a move with a gap for each value. A gap is left empty when it is given nothing.
import type { TowerCall } from '../../problems/hanoi/calls.ts';
import { pegName, type Move } from '../../problems/hanoi/pegs.ts';
import { append, patch } from '../../views/patch.ts';

export function writeGap(parent: Element, value?: string | number): void {
  patch(append(parent, 'span.gap'), {}, value ?? '');
}

function writeCode(parent: Element, name: string, values: (string | number | undefined)[]): void {
  const code = append(parent, 'code.gaps');
  code.append(`${name}(`);
  values.forEach((value, index) => {
    if (index > 0) code.append(',');
    writeGap(code, value);
  });
  code.append(')');
}

/** `hanoi(_, _, _, _)` */
export function writeCall(parent: Element, call?: TowerCall): void {
  const pegs = (['from', 'to', 'via'] as const).map((role) => call && pegName(call[role]));
  writeCode(parent, 'hanoi', [call?.n, ...pegs]);
}

/** `move(_, _, _)` */
export function writeMove(parent: Element, move?: Move): void {
  const pegs = (['from', 'to'] as const).map((role) => move && pegName(move[role]));
  writeCode(parent, 'move', [move?.disk, ...pegs]);
}
