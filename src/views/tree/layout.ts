import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { formatValue } from '../../trace/format.ts';
import { isCall } from '../../trace/nodes.ts';
import { labelOf } from '../labels.ts';
import { statusOf, toneOf, type Scene } from '../scene.ts';
import { statusOfSpan, type Branch } from '../timeline/branch.ts';
import { gapText, gapWidth } from '../timeline/columns.ts';
import { perTimeline, type Timeline } from '../timeline/timeline.ts';
import { countEffects } from '../words.ts';
import { placeTree } from './geometry.ts';

const LONGEST_SPOKEN = 100;

function describe(scene: Scene, { node, state }: Branch): string {
  const { description, repeats } = labelOf(scene, node);
  const { effects, tree } = scene.words;
  return [
    description,
    ...(state !== 'open' && node.effects > 0n ? [countEffects(node, effects)] : []),
    ...(repeats ? [fill(tree.repeats, { count: repeats })] : []),
  ].join(', ');
}

const restingTree = perTimeline((timeline, scene: Scene, height: number) => {
  const { calls, gaps, links } = placeTree(scene, timeline, height);
  return {
    links,
    gaps: gaps.map(({ gap, x, y }, index) => ({
      key: String(index),
      gap,
      x,
      y,
      width: gapWidth(gap),
      text: gapText(gap),
      level: gap.parent.depth + 2,
      description: fill(scene.words.tree.gap, { count: gap.count }),
      opens: isCall(gap.nearest) && gap.nearest.start,
      leadsTo: !isCall(gap.nearest) && gap.nearest.start,
    })),
    calls: calls.map(({ branch, ...place }, index) => {
      const { node, state } = branch;
      const label = labelOf(scene, node);
      return {
        ...place,
        node,
        state,
        label,
        // Deep in a large run most calls are replaced at once, so their elements are reused in place.
        key: `${timeline.top.node.parent ? `place ${index}` : node.start} ${typeof label.badge}`,
        id: String(node.start),
        description: describe(scene, branch),
        repeats: label.repeats && `×${formatCompact(label.repeats)}`,
        foldable: state !== 'open' || node.outline.height > 1,
        level: node.depth + 1,
      };
    }),
  };
});

export function layoutTree(scene: Scene, timeline: Timeline, height: number) {
  const { calls, gaps, links } = restingTree(timeline, scene, height);
  const { step, snapshot, words } = scene;
  const culprit = scene.fault && snapshot.stack.at(-1);
  return {
    calls: calls.map((call) => {
      const { node, label } = call;
      const status = statusOf(scene, node);
      const value = step >= node.end ? node.outline.exit?.value : undefined;
      const spoken = [
        call.description,
        ...(value === undefined
          ? []
          : [fill(words.tree.returned, { value: formatValue(value, LONGEST_SPOKEN) })]),
        ...(status !== 'future' && label.note ? label.note : []),
        words.tree.status[status],
      ];
      return {
        ...call,
        status,
        spoken: spoken.join(', '),
        result: value === undefined ? undefined : label.result,
        justReturned: value !== undefined && step === node.end,
        pointed: node.start === scene.pointed?.start,
        faulty: node.start === culprit?.start,
      };
    }),
    gaps: gaps.map((mark) => ({ ...mark, status: statusOfSpan(scene, mark.gap) })),
    links: links.map(({ node, kind, d }, index) => ({
      key: String(index),
      d,
      kind,
      status: statusOfSpan(scene, node),
      tone: node.type === 'gap' ? undefined : toneOf(scene, node),
    })),
  };
}

export type CallMark = ReturnType<typeof layoutTree>['calls'][number];
export type GapMark = ReturnType<typeof layoutTree>['gaps'][number];
