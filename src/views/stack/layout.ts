import { fill } from '../../i18n/message.ts';
import { partOf } from '../../problems/parts.ts';
import { formatArguments, formatValue } from '../../trace/format.ts';
import { childrenOf, isCall, latestChild, type CallNode } from '../../trace/nodes.ts';
import { placeOf, type LineNumbers } from '../frames.ts';
import { effectLabelOf, labelOf } from '../labels.ts';
import type { Scene } from '../scene.ts';

export const FRAME_HEIGHT = 40;
export const ROW_HEIGHT = 18;
/** A call in a long loop shows only what its latest children gave it. */
const RECENT_CHILDREN = 24;
const MOST_ROWS = 3;
/** Beyond this many characters, a call's arguments go on rows of their own. */
const LONGEST_SIGNATURE = 24;
const MOST_EARLIER = 3;
const LONGEST_ROW = 24;
/** A value that is longer than this leaves no room for the words “just returned”. */
const LONGEST_ANNOUNCED = 8;

interface Row {
  readonly key: string;
  readonly name: string;
  readonly value: string;
  /** Earlier values of the same name. */
  readonly earlier?: string;
  readonly isNew?: boolean;
  readonly isAnnounced?: boolean;
}

/** A call's first line in the stack, and the rows for any arguments that do not fit on it. */
function headOf(scene: Scene, node: CallNode): { signature: string; rows: Row[] } {
  const { call } = node;
  const own = labelOf(scene, node).signature;
  const signature = own ?? `${call.name}(${formatArguments(call, LONGEST_ROW, ', ')})`;
  if (own !== undefined || signature.length <= LONGEST_SIGNATURE) return { signature, rows: [] };
  const together = formatArguments(call, LONGEST_ROW);
  const isShort = call.args.length > 1 && together.length <= LONGEST_ROW + 4;
  const rows = isShort
    ? [{ key: '', name: '', value: together }]
    : call.args.map(([name, value], index) => ({
        key: String(index),
        name,
        value: formatValue(value, LONGEST_ROW),
      }));
  return { signature: call.name, rows };
}

/** The results that a call has received, a row for each name. The newest of a row comes last. */
function receivedBy(scene: Scene, node: CallNode): Row[] {
  const { step, view } = scene;
  const end = (latestChild(node, step)?.index ?? -1) + 1;
  const results = childrenOf(node, Math.max(end - RECENT_CHILDREN, 0), end).flatMap((child) => {
    const value = isCall(child) && child.end <= step ? child.outline.exit?.value : undefined;
    if (!isCall(child) || value === undefined) return [];
    return { name: view.nameResult?.(child) ?? child.anchor, value, isNew: child.end === step };
  });
  const rows = [...Map.groupBy(results, ({ name }) => name)].slice(-MOST_ROWS);
  return rows.map(([name, all]) => {
    const texts = all.map(({ value }) => formatValue(value, LONGEST_ROW));
    const newest = texts.pop() ?? '';
    const kept = texts.length > MOST_EARLIER ? ['…', ...texts.slice(1 - MOST_EARLIER)] : texts;
    const earlier = kept.map((text) => `${text}, `).join('');
    const isNew = all.some((result) => result.isNew);
    const isAnnounced = isNew && (earlier + newest).length <= LONGEST_ANNOUNCED;
    return { key: `result ${name}`, name, value: newest, earlier, isNew, isAnnounced };
  });
}

/** The open calls, the running one first, each with where it begins in the list. */
export function layoutFrames(scene: Scene) {
  const { stack } = scene.snapshot;
  let bottom = 0;
  const frames = stack.toReversed().map((node) => {
    const { signature, rows } = headOf(scene, node);
    if (mayReceive(node)) rows.push(...receivedBy(scene, node));
    const top = bottom;
    bottom += FRAME_HEIGHT + rows.length * ROW_HEIGHT;
    return { node, signature, rows, top, bottom };
  });
  return { frames, height: bottom };
}

/** A quick test, which spares a deep stack without results any further work. */
const mayReceive = ({ outline: { entries } }: CallNode) =>
  entries.length > RECENT_CHILDREN ||
  entries.some((entry) => entry.type === 'call' && entry.outline.exit?.value !== undefined);

export type PlacedFrame = ReturnType<typeof layoutFrames>['frames'][number];

export function frameMark(
  scene: Scene,
  { node, signature, rows, top, bottom }: PlacedFrame,
  lines?: LineNumbers,
) {
  const running = node === scene.snapshot.stack.at(-1);
  const { doing, anchor, next, latest } = placeOf(scene, node);
  const part = partOf(scene.run.parts, anchor);
  const nextLine = next === undefined ? undefined : lines?.[next];
  const action = latest?.type === 'effect' ? effectLabelOf(scene, latest).doing : undefined;
  const values = { line: lines?.[anchor] ?? '?', next: nextLine, action };
  // A run that was cut short does not say what its open calls would have done next.
  const ending = node.outline.exit ? 'last' : 'unknown';
  const ahead = nextLine === undefined ? ending : next === anchor ? 'loop' : 'more';
  const { colour } = labelOf(scene, node);
  return {
    key: String(node.depth),
    call: String(node.start),
    height: bottom - top,
    signature,
    colour,
    rows: rows.length > 0 ? rows : undefined,
    status: lines ? fill(scene.words.stack[doing][ahead], values) : '',
    number: part?.number,
    tone: running && scene.fault ? 'fault' : (part?.tone ?? (doing === 'acting' && 'middle')),
    running,
    pointed: node.start === scene.pointed?.start,
  };
}
