import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { formatValue } from '../../trace/format.ts';
import type { CallNode } from '../../trace/nodes.ts';
import type { Outline } from '../../trace/outline.ts';
import { labelOf } from '../labels.ts';
import { toneOf, type Scene } from '../scene.ts';
import { statusOfSpan, type Branch, type Gap } from '../timeline/branch.ts';
import { gapText, gapWidth } from '../timeline/columns.ts';
import { perTimeline, type Timeline } from '../timeline/timeline.ts';
import { countEffects } from '../words.ts';
import { placeTree } from './geometry.ts';

const LONGEST_SPOKEN = 100;
/** A count above this is rounded, and too long to stand on a call. It is still spoken. */
const MOST_REPEATS = 999_999n;

function describe(scene: Scene, { node, state }: Branch): string {
  const { description, repeats } = labelOf(scene, node);
  const { effects, tree } = scene.words;
  return [
    description,
    ...(state !== 'open' && node.effects > 0n ? [countEffects(node, effects)] : []),
    ...(repeats ? [fill(tree.repeats, { count: repeats })] : []),
  ].join(', ');
}

const callsBefore = new WeakMap<Outline, number[]>();

/** A call's place among all the calls that its parent makes, whether they are on show or not. */
function rankOf({ parent, index }: CallNode) {
  if (!parent) return { position: 1, siblings: 1 };
  let counts = callsBefore.get(parent.outline);
  if (!counts) {
    let count = 0;
    counts = parent.outline.entries.map(({ type }) => (type === 'call' ? ++count : count));
    callsBefore.set(parent.outline, counts);
  }
  return { position: counts[index], siblings: counts.at(-1) };
}

function restingCall(scene: Scene, branch: Branch) {
  const { node, state } = branch;
  const label = labelOf(scene, node);
  return {
    ...rankOf(node),
    kind: label.badge === undefined ? ('written' as const) : ('badged' as const),
    node,
    state,
    label,
    description: describe(scene, branch),
    repeats:
      label.repeats && label.repeats <= MOST_REPEATS ? `×${formatCompact(label.repeats)}` : '',
    foldable: state !== 'open' || node.outline.height > 1,
  };
}

const restingGap = ({ words }: Scene, node: Gap) => ({
  kind: 'gap' as const,
  node,
  width: gapWidth(node),
  text: gapText(node),
  description: fill(words.tree.gap, { count: node.count }),
});

/** All that does not depend on the step. */
const restingTree = perTimeline((timeline, scene: Scene, height: number) => {
  const { items, links, scale } = placeTree(scene, timeline, height);
  const top = timeline.top.node;
  return {
    links: links.map((link, index) => {
      const tone = link.node.type === 'gap' ? undefined : toneOf(scene, link.node);
      return { ...link, tone, key: String(index) };
    }),
    items: items.map(({ item, depth, x, y }, index) => {
      const own = item.type === 'gap' ? restingGap(scene, item) : restingCall(scene, item);
      const id = String(own.node.start);
      // Deep in a large run most calls are replaced at once, so their elements are reused in place.
      const key = `${top.parent ? `place ${index}` : id} ${own.kind}`;
      return { ...own, key, id, level: depth + 1, isTop: depth === top.depth, x, y, scale };
    }),
  };
});

type Resting = ReturnType<typeof restingTree>['items'][number];
export type CallItem = Exclude<Resting, { kind: 'gap' }>;
export type GapItem = Extract<Resting, { kind: 'gap' }>;

/** Each mark keeps its resting part as one value, so a join has little to compare. */
export function layoutTree(scene: Scene, timeline: Timeline, height: number) {
  const { items, links } = restingTree(timeline, scene, height);
  const { step, snapshot } = scene;
  const culprit = scene.fault && snapshot.stack.at(-1);
  return {
    items: items.map((item) => {
      const { node, key } = item;
      const hasResult =
        node.type === 'call' && step >= node.end && node.outline.exit?.value !== undefined;
      return {
        key,
        item,
        status: statusOfSpan(scene, node),
        hasResult,
        justReturned: hasResult && step === node.end,
        pointed: node.start === scene.pointed?.start,
        faulty: node.start === culprit?.start,
      };
    }),
    links: links.map((link) => ({ key: link.key, link, status: statusOfSpan(scene, link.node) })),
  };
}

export type ItemMark = ReturnType<typeof layoutTree>['items'][number];

/** What a screen reader and the tooltip say of a call. */
export function spokenOf(
  { words }: Scene,
  call: CallItem,
  { status, hasResult }: ItemMark,
): string {
  const value = hasResult ? call.node.outline.exit?.value : undefined;
  return [
    call.description,
    ...(value === undefined
      ? []
      : [fill(words.tree.returned, { value: formatValue(value, LONGEST_SPOKEN) })]),
    ...(status === 'future' ? [] : (call.label.note ?? [])),
    words.tree.status[status],
  ].join(', ');
}
