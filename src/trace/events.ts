/** A peg by its place on the board: 0 is A. */
export type Peg = number;

/** One disk carried between two pegs. Disk 1 is the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** The arguments of one call: carry `n` disks from one peg to another, by way of a third. */
export interface Call {
  readonly name: string;
  readonly n: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly via: Peg;
  /** The second spare peg, on a board of four. */
  readonly via2?: Peg;
  /** How many smaller disks stand aside: the call's disks are `aside + 1` to `aside + n`. */
  readonly aside?: number;
  /** The anchor of the function's first line, where a listing has several functions. */
  readonly entry?: Anchor;
  /** The arguments as a learner's program named and passed them, to be shown in place of the above. */
  readonly written?: readonly (readonly [name: string, value: string])[];
  /** The call moves no tower, as `main` or `fib` does: only its name and `written` mean anything. */
  readonly roleless?: boolean;
  /** A short label for a roleless call, where its whole signature will not fit. */
  readonly brief?: string;
  /** The value that the call returned, as text. */
  readonly returned?: string;
}

/** The name of the line that caused an event. Listings and narration are keyed by it. */
export type Anchor = string;

export interface CallEvent {
  readonly type: 'call';
  readonly call: Call;
  readonly anchor: Anchor;
}

export interface MoveEvent {
  readonly type: 'move';
  readonly move: Move;
  readonly anchor: Anchor;
}

interface ReturnEvent {
  readonly type: 'return';
  readonly call: Call;
}

export type TraceEvent = CallEvent | MoveEvent | ReturnEvent;

/** The anchor of a function's first line. The outermost call carries it, having no caller. */
export const ENTRY: Anchor = 'entry';

export const smallestDisk = (call: Call): number => (call.aside ?? 0) + 1;
export const largestDisk = (call: Call): number => (call.aside ?? 0) + call.n;
export const ownsDisk = (call: Call, disk: number): boolean =>
  disk >= smallestDisk(call) && disk <= largestDisk(call);
