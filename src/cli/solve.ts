import { parseInRange } from '../i18n/numbers.ts';
import type { TowerCall } from '../problems/hanoi/calls.ts';
import { classic } from '../problems/hanoi/classic.ts';
import { judgeOutput } from '../problems/hanoi/judge.ts';
import { pegName, type Move } from '../problems/hanoi/pegs.ts';
import { MAX_DISKS } from '../problems/hanoi/puzzle.ts';
import { instrument } from '../trace/body.ts';
import type { TraceEvent } from '../trace/events.ts';
import { readArguments } from './arguments.ts';
import { UsageError } from './messages.ts';
import { printLines, readFirstLine, refuseInput } from './streams.ts';

const eventsFor = (n: number) =>
  instrument(classic.solver, classic.firstCall({ n, from: 0, to: 2 }));

function toJson(event: TraceEvent<TowerCall, Move>): string {
  if (event.type === 'effect') {
    const { disk, from, to } = event.effect;
    return JSON.stringify({ type: 'move', disk, from: pegName(from), to: pegName(to) });
  }
  const { n, from, to, via } = event.call;
  return JSON.stringify({
    type: event.type,
    n,
    from: pegName(from),
    to: pegName(to),
    via: pegName(via),
  });
}

const formats = new Map<string, (n: number) => Iterable<string>>(
  Object.entries({
    judge: judgeOutput,
    *disks(n: number) {
      for (const event of eventsFor(n)) {
        if (event.type !== 'effect') continue;
        const { disk, from, to } = event.effect;
        yield `${disk} ${pegName(from)} ${pegName(to)}`;
      }
    },
    *events(n: number) {
      for (const event of eventsFor(n)) yield toJson(event);
    },
  }),
);

export async function solveCommand(args: string[]): Promise<void> {
  const { positional, values } = readArguments(args, ['format']);
  const { format = 'judge' } = values;
  const linesFor = formats.get(format.trim().toLowerCase());
  if (!linesFor) {
    throw new UsageError('badFormat', { value: format, choices: [...formats.keys()].join(', ') });
  }
  const text =
    positional ?? (await readFirstLine().catch((error: unknown) => refuseInput('-', error)));
  if (!text.trim()) throw new UsageError('noDisks');
  const n = parseInRange(text, 1, MAX_DISKS);
  if (n === undefined) throw new UsageError('badDisks', { value: text.slice(0, 40) });
  await printLines(linesFor(Number(n)));
}
