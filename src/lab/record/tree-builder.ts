import { LIMITS } from '../limits.ts';
import type { Argument, Effect, RecordedCall } from './recording.ts';

interface Open {
  readonly frame: RecordedCall;
  readonly callsBefore: number;
  /** The number of calls in each finished sub-call. */
  readonly sizes: number[];
}

/** A sub-tree this large with two equal halves is taken to double again at each level above it. */
const TELLING_SIZE = 1000;

const frameOf = (
  name: string,
  line: number,
  definedAt: number,
  args: readonly Argument[],
): RecordedCall => ({
  type: 'frame',
  name,
  line,
  definedAt,
  args,
  items: [],
  returned: false,
});

/** Builds the tree of a run's calls, until that is too large to keep. */
export class TreeBuilder {
  readonly top = frameOf('', 0, 0, []);
  overflowed = false;
  readonly #open: Open[] = [];
  #calls = 0;
  #events = 0;

  get isLarge(): boolean {
    return this.#calls > TELLING_SIZE;
  }

  get depth(): number {
    return this.#open.length;
  }

  get #items(): RecordedCall['items'] {
    return (this.#open.at(-1)?.frame ?? this.top).items;
  }

  enter(name: string, line: number, definedAt: number, args: readonly Argument[]): void {
    const frame = frameOf(name, line, definedAt, args);
    this.#add(frame);
    this.#open.push({ frame, callsBefore: this.#calls++, sizes: [] });
    if (this.#calls > LIMITS.tracedCalls) this.overflowed = true;
  }

  leave(returned: boolean, line: number, result?: string): void {
    const closed = this.#open.pop();
    if (!closed) return;
    const { frame, callsBefore, sizes } = closed;
    Object.assign(frame, { returned, returnedAt: line, result });
    const size = this.#calls - callsBefore;
    this.#open.at(-1)?.sizes.push(size);

    // Giving up early leaves a run of twenty disks its whole time.
    if (size < TELLING_SIZE || sizes.length < 2 || sizes[0] !== sizes.at(-1)) return;
    const levels = this.#open.filter((open) => open.frame.name === frame.name).length;
    if (size * 2 ** levels > LIMITS.tracedCalls) this.overflowed = true;
  }

  note(type: Effect['type'], line: number, end: number): void {
    const last = this.#items.at(-1);
    if (last?.type === type && last.line === line) last.end = end;
    else if (type === 'write' || this.depth > 0) this.#add({ type, line, end });
  }

  #add(item: RecordedCall | Effect): void {
    this.#items.push(item);
    if (++this.#events > LIMITS.tracedEvents) this.overflowed = true;
  }
}
