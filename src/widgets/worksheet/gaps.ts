// A call or a move with a gap for each value. A gap is left empty when it is given nothing.
import type { Call, Move } from '../../trace/events.ts';
import { pegName } from '../../trace/pegs.ts';
import { append, patch } from '../../views/patch.ts';

export function writeGap(parent: Element, value?: string | number): void {
  patch(append(parent, 'span.gap'), {}, value ?? '');
}

/** `hanoi(_, _, _, _)` */
export function writeCall(parent: Element, call?: Call): void {
  const code = append(parent, 'code.call-gaps');
  code.append('hanoi(');
  writeGap(code, call?.n);
  for (const role of ['from', 'to', 'via'] as const) {
    code.append(',');
    writeGap(code, call && pegName(call[role]));
  }
  code.append(')');
}

/** `move(_, _, _)` */
export function writeMove(parent: Element, move?: Move): void {
  const code = append(parent, 'code.move-gaps');
  code.append('move(');
  writeGap(code, move?.disk);
  for (const role of ['from', 'to'] as const) {
    code.append(',');
    writeGap(code, move && pegName(move[role]));
  }
  code.append(')');
}
