import { largestDisk, type Call } from '../../trace/events.ts';
import { formatCall, formatRoute } from '../../trace/notation.ts';
import { countMoves, describeCall } from '../describe.ts';
import { diskColour, statusOf, toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import { perTimeline, type Timeline } from '../timeline/timeline.ts';
import { placeTree } from './geometry.ts';

type Messages = PlayerMessages['tree'];

const LONGEST_LABEL = 8;

function abbreviate(call: Call): string {
  const text = formatCall(call).replaceAll(' ', '');
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

const restingTree = perTimeline((timeline, height: number, messages: Messages) => {
  const { calls, links } = placeTree(timeline, height);
  return {
    links,
    calls: calls.map(({ branch: { node, state }, ...place }) => {
      const { call } = node;
      const task = describeCall(call, messages);
      return {
        ...place,
        node,
        state,
        key: String(node.start),
        size: call.roleless ? undefined : call.n,
        colour: diskColour(largestDisk(node.call)),
        route: call.roleless ? abbreviate(call) : formatRoute(call),
        description: state === 'open' ? task : `${task}, ${countMoves(node, messages)}`,
        foldable: state !== 'open' || node.outline.height > 1,
        level: node.depth + 1,
      };
    }),
  };
});

export function layoutTree(scene: Scene, timeline: Timeline, height: number, messages: Messages) {
  const { calls, links } = restingTree(timeline, height, messages);
  const culprit = scene.fault && scene.snapshot.stack.at(-1);
  return {
    calls: calls.map((call) => {
      const status = statusOf(scene, call.node);
      return {
        ...call,
        status,
        label: `${call.description}, ${messages.status[status]}`,
        pointed: call.node.start === scene.pointed?.start,
        faulty: call.node.start === culprit?.start,
      };
    }),
    links: links.map(({ node, kind, d }, index) => {
      return {
        key: String(index),
        d,
        kind,
        status: statusOf(scene, node),
        tone: toneOf(scene, node),
      };
    }),
  };
}

export type CallMark = ReturnType<typeof layoutTree>['calls'][number];
