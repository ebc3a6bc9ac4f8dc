import { fill } from '../../i18n/message.ts';
import { largestDisk } from '../../trace/events.ts';
import type { CallNode } from '../../trace/nodes.ts';
import { formatCall } from '../../trace/notation.ts';
import { placeOf, type LineNumbers } from '../frames.ts';
import { join } from '../join.ts';
import { child, patch } from '../patch.ts';
import { clamp, em } from '../measure.ts';
import { diskColour, partOf, type PlayerMessages, type Scene } from '../scene.ts';

export const FRAME_HEIGHT = 40;

/** The stretch of the list that is scrolled into view. Only its frames are drawn. */
export interface StackWindow {
  readonly top: number;
  readonly height: number;
}

type Messages = PlayerMessages['stack'];

function frameMark(scene: Scene, node: CallNode, lines: LineNumbers, messages: Messages) {
  const running = node === scene.snapshot.stack.at(-1);
  const { doing, anchor, next, disk } = placeOf(scene, node);
  const part = partOf(scene.run.parts, anchor);
  const nextLine = next === undefined ? undefined : lines[next];
  const values = { line: lines[anchor] ?? '?', next: nextLine, disk };
  // A run that was cut short does not say what its open calls would have done next.
  const ending = node.outline.returns ? 'last' : 'unknown';
  return {
    key: String(node.depth),
    call: String(node.start),
    signature: formatCall(node.call),
    colour: diskColour(largestDisk(node.call)),
    status: fill(messages[doing][nextLine === undefined ? ending : 'more'], values),
    number: part?.number,
    tone: running && scene.fault ? 'fault' : (part?.tone ?? (doing === 'moving' && 'middle')),
    running,
    pointed: node.start === scene.pointed?.start,
  };
}

/** Draws the open calls into an `<ol>`, the running one on top. */
export function drawStack(
  list: Element,
  scene: Scene,
  lines: LineNumbers,
  view: StackWindow,
  messages: Messages,
): void {
  const { stack } = scene.snapshot;
  const count = Math.ceil(view.height / FRAME_HEIGHT) + 1;
  const first = clamp(Math.floor(view.top / FRAME_HEIGHT), 0, stack.length - count);
  const shown = stack.toReversed().slice(first, first + count);
  const below = stack.length - first - shown.length;
  const padding = `padding-block:${em(first * FRAME_HEIGHT)} ${em(below * FRAME_HEIGHT)}`;
  patch(list, { style: padding });

  const frames = shown.map((node) => frameMark(scene, node, lines, messages));
  join(list, 'li.frame', frames, (frame, mark) => {
    patch(frame, {
      'data-call': mark.call,
      'data-tone': mark.tone,
      'data-colour': mark.colour,
      'data-running': mark.running,
      'data-pointed': mark.pointed,
    });
    child(frame, 'code.signature', {}, mark.signature);
    child(frame, 'span.status', {}, mark.status);
    child(frame, 'span.part-badge', { 'aria-hidden': 'true' }, mark.number ?? '');
  });
}
