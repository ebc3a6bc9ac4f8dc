import { largestDisk, type Call } from '../../trace/events.ts';
import { formatCall, formatRoute, LONGEST_LABEL } from '../../trace/notation.ts';
import { countMoves, describeCall } from '../describe.ts';
import { diskColour, statusOf, toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import { perTimeline, type Timeline } from '../timeline/timeline.ts';
import { placeTree } from './geometry.ts';

type Messages = PlayerMessages['tree'];

/** A roleless call's label: its own short form if it has one, or the fullest wording that fits. */
function abbreviate(call: Call, suffix = ''): string {
  const whole = formatCall(call).replaceAll(' ', '');
  const wordings = call.brief ? [call.brief] : [whole, whole.slice(call.name.length)];
  const fitting = wordings.find(({ length }) => length + suffix.length <= LONGEST_LABEL);
  const text = fitting === undefined ? suffix || (call.brief ?? whole) : fitting + suffix;
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

const restingTree = perTimeline((timeline, height: number, messages: Messages) => {
  const { calls, links } = placeTree(timeline, height);
  return {
    links,
    calls: calls.map(({ branch: { node, state }, ...place }, index) => {
      const { call } = node;
      const task = describeCall(call, messages);
      return {
        ...place,
        node,
        state,
        // Deep in a large run most calls are replaced at once, so their elements are reused in place.
        key: timeline.top.node.parent ? `place ${index}` : String(node.start),
        id: String(node.start),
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
      const { returned, roleless } = call.node.call;
      const result = returned !== undefined && scene.step >= call.node.end ? `=${returned}` : '';
      return {
        ...call,
        status,
        route: result && roleless ? abbreviate(call.node.call, result) : call.route,
        label: `${call.description}${result}, ${messages.status[status]}`,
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
