import { partOf } from '../../problems/parts.ts';
import { covers, isCall, type TraceNode } from '../../trace/nodes.ts';
import { effectLabelOf, labelOf } from '../labels.ts';
import { codeWidth, round, textWidth } from '../measure.ts';
import { toneOf, type Scene } from '../scene.ts';
import { allBranches, statusOfSpan } from '../timeline/branch.ts';
import { CELL_PADDING, type Column } from '../timeline/columns.ts';
import { extentOf, perTimeline, type Timeline } from '../timeline/timeline.ts';
import { countEffects } from '../words.ts';

const SPACE = 4;
export const GROUP_FONT_SIZE = 13;
export const BADGE_WIDTH = 22;

/** A cell is one effect with a badge, one that is written out, or the count of several. */
function contentOf(scene: Scene, node: Column['node'], width: number) {
  if (node.type === 'effect') {
    const { badge, colour, text, description, weight } = effectLabelOf(scene, node);
    const kind = badge === undefined ? 'written' : 'badged';
    const room = Math.floor((text.length * (width - CELL_PADDING)) / codeWidth(text, 12) + 0.01);
    const cut = kind === 'written' && room < text.length ? `${text.slice(0, room - 1)}…` : text;
    return { kind, colour, weight, heading: String(badge ?? ''), text: cut, description };
  }
  const heading = countEffects(node, scene.words.effects);
  const call = node.type === 'call' ? labelOf(scene, node) : undefined;
  const description = call ? `${call.description}, ${heading}` : heading;
  const text = call?.badge === undefined ? '' : call.text;
  return { kind: 'count', colour: undefined, weight: undefined, heading, text, description };
}

const restingCells = perTimeline(({ columns }, scene: Scene) => {
  const roomy = columns.every(({ left, right }) => right - left >= 72);
  const filled = columns.filter(({ node }) => node.effects > 0n);
  return filled.map(({ node, left, right }, index) => {
    const content = contentOf(scene, node, right - left);
    const width = round(right - left - SPACE);
    return {
      ...content,
      node,
      key: `${content.kind} ${index}`,
      tone: node.type === 'gap' ? undefined : toneOf(scene, node),
      call: (node.type === 'call' ? node : node.parent).start,
      x: round((left + right) / 2),
      width,
      /** Wide enough for the badge and its text to stand side by side. */
      wide: roomy && content.kind === 'badged',
      large: content.kind === 'count' ? width >= 150 : roomy && content.kind === 'badged',
    };
  });
});

/** Each mark keeps its resting part as one value, so a join has little to compare. */
export const layoutCells = (scene: Scene, timeline: Timeline) =>
  restingCells(timeline, scene).map((resting) => {
    const { node, key, tone } = resting;
    return {
      key,
      resting,
      status: statusOfSpan(scene, node),
      tone: scene.fault && node.start === scene.step ? 'fault' : tone,
      pointed: scene.pointed !== undefined && covers(scene.pointed, node.start),
    };
  });

/** The steps of the outermost open call in focus that has any: `main` has none of its own. */
function stepsInFocus({ top, focus }: Timeline, { run }: Scene): TraceNode[] {
  const inFocus = allBranches(top).filter(({ node }) => covers(focus, node.start));
  const steps = inFocus.map(({ children }) =>
    children.flatMap((child) =>
      child.type === 'gap' ? [] : child.type === 'branch' ? child.node : child,
    ),
  );
  return steps.find((nodes) => nodes.some(({ anchor }) => partOf(run.parts, anchor))) ?? [];
}

/** The brackets ①②③ under those steps. */
export const layoutGroups = perTimeline((timeline, scene: Scene) =>
  stepsInFocus(timeline, scene).flatMap((node, index) => {
    const part = partOf(scene.run.parts, node.anchor);
    const extent = extentOf(timeline, node);
    if (!part || !extent) return [];
    const width = round(extent.right - extent.left - SPACE);
    const fits = (text: string) => BADGE_WIDTH + textWidth(text, GROUP_FONT_SIZE) <= width;
    const caption = scene.view.captions?.(node).find(fits) ?? '';
    const x = round((extent.left + extent.right) / 2);
    const call = String((isCall(node) ? node : node.parent).start);
    return { key: String(index), call, ...part, x, width, caption };
  }),
);
