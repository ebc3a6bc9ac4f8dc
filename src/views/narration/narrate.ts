import type { Fault } from '../../hanoi/run.ts';
import type { Violation } from '../../hanoi/rules.ts';
import type { Catalog } from '../../i18n/catalog.ts';
import { fill, type Message, type MessageValues } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { largestDisk, smallestDisk, type Call, type Move } from '../../trace/events.ts';
import { childrenOf, isCall, type CallNode, type TraceNode } from '../../trace/nodes.ts';
import { formatCall } from '../../trace/notation.ts';
import { pegName } from '../../trace/pegs.ts';
import { partOf, toneOf, type Scene, type Tone } from '../scene.ts';

export type CommonNarration = Catalog['narration']['common'];

/** What to say about one line of a solver: when it calls, crosses as a bundle, or moves. */
interface LineScript {
  readonly title: string;
  readonly call?: Message;
  readonly bundle?: Message;
  readonly move?: Message;
}

/** A solver's reasons, by anchor. A line without one is described without a reason. */
export type Script = Readonly<Partial<Record<string, LineScript>>>;

export interface Narration {
  readonly title: string;
  readonly sentence: string;
  readonly number?: number;
  readonly tone?: Tone | 'fault';
}

const route = ({ from, to }: Call | Move) => ({ from: pegName(from), to: pegName(to) });

/** The values that a sentence may use. `count` is the number of disks that it speaks of. */
function valuesFor(node: TraceNode): MessageValues {
  if (!isCall(node)) {
    const { call } = node.parent;
    const [first, last] = [smallestDisk(call), node.move.disk - 1];
    const around = { first, last, count: last - first + 1, via: pegName(call.via) };
    return { ...around, ...route(node.move), disk: node.move.disk };
  }
  const { call, parent, moves } = node;
  return {
    ...route(call),
    via: pegName(call.via),
    count: call.n,
    first: smallestDisk(call),
    last: largestDisk(call),
    call: formatCall(call),
    value: call.returned,
    disk: parent && largestDisk(parent.call),
    moves: formatCompact(moves, 9),
  };
}

function explainViolation(move: Move, violation: Violation, common: CommonNarration) {
  return fill(common.violations[violation.rule], { ...violation, ...route(move), disk: move.disk });
}

/** The reasons hold only for a right solver's calls: any other may return with its job undone. */
const isTrusted = ({ run }: Scene, { call }: CallNode) =>
  !run.fault && !call.roleless && call.n > 0;

function narrateFault({ run, snapshot }: Scene, fault: Fault, common: CommonNarration): Narration {
  if (fault.kind === 'told') return { ...fault, tone: 'fault' };
  const values = { ...valuesFor(run.trace.root), depth: snapshot.stack.length };
  const sentence =
    fault.kind === 'illegal'
      ? explainViolation(fault.move, fault.violation, common)
      : fill(common.faults[fault.kind].sentence, values);
  return { title: common.faults[fault.kind].title, sentence, tone: 'fault' };
}

function narrateReturn(scene: Scene, node: CallNode, caller: CallNode, common: CommonNarration) {
  const next = childrenOf(caller).find((child) => child.start > node.end);
  const part = next && partOf(scene.run.parts, next.anchor)?.number;
  const { title, toStep, toEnd, withValue } = common.return;
  const plain = node.call.returned === undefined ? common.return.plain : withValue;
  const values = { ...valuesFor(node), caller: formatCall(caller.call), part };
  const message = !isTrusted(scene, node) || (next && !part) ? plain : next ? toStep : toEnd;
  return { title, sentence: fill(message, values) };
}

/** One sentence that says what the latest step did, and why. */
export function narrate(scene: Scene, common: CommonNarration, script: Script): Narration {
  const { snapshot, run, bundle, fault } = scene;
  const say = ({ title, sentence }: { title: string; sentence: Message }) => ({
    title,
    sentence: fill(sentence, valuesFor(run.trace.root)),
  });
  if (fault) return narrateFault(scene, fault, common);
  if (run.remark?.step === snapshot.step) return { ...run.remark, tone: 'fault' };
  const { root } = run.trace;
  if (!snapshot.event)
    return say(root.call.roleless || root.call.n < 1 ? common.begin : common.ready);

  const { type, node } = snapshot.event;
  const trusted = isTrusted(scene, isCall(node) ? node : node.parent);
  if (!node.parent) {
    if (type === 'call') return say(trusted ? common.task : common.first);
    const over = root.call.returned === undefined ? common.over : common.overWithValue;
    return say(trusted ? common.solved : over);
  }
  if (type === 'return' && (!bundle || node.call.roleless))
    return narrateReturn(scene, node, node.parent, common);

  const kind = type === 'return' ? 'bundle' : type;
  const line = trusted ? script[node.anchor] : undefined;
  return {
    title: line?.title ?? common.plain[kind].title,
    sentence: fill(line?.[kind] ?? common.plain[kind].sentence, valuesFor(node)),
    number: partOf(run.parts, node.anchor)?.number,
    tone: toneOf(scene, node),
  };
}
