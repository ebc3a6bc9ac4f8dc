import { classic } from '../hanoi/classic.ts';
import { judgeOutput } from '../hanoi/judge.ts';
import { MAX_DISKS } from '../hanoi/puzzle.ts';
import { parseInRange } from '../i18n/numbers.ts';
import type { TraceEvent } from '../trace/events.ts';
import { pegName } from '../trace/pegs.ts';
import { instrument } from '../trace/solver.ts';
import { readArguments } from './arguments.ts';
import { UsageError } from './messages.ts';
import { printLines, readFirstLine, refuseInput } from './streams.ts';

const eventsFor = (n: number) =>
  instrument(classic.solver, classic.firstCall({ n, from: 0, to: 2 }));

function toJson(event: TraceEvent): string {
  const { type } = event;
  if (type === 'move') {
    const { disk, from, to } = event.move;
    return JSON.stringify({ type, disk, from: pegName(from), to: pegName(to) });
  }
  const { n, from, to, via } = event.call;
  return JSON.stringify({ type, n, from: pegName(from), to: pegName(to), via: pegName(via) });
}

const formats = new Map<string, (n: number) => Iterable<string>>(
  Object.entries({
    judge: judgeOutput,
    *disks(n: number) {
      for (const event of eventsFor(n)) {
        if (event.type !== 'move') continue;
        const { disk, from, to } = event.move;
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
