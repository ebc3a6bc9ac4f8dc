import { isMarkedFolded } from '../../trace/folding.ts';
import { childAt, covers, latestChild, type CallNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';
import { chooseFrame, subjectOf, type Room } from './frame.ts';
import { layoutTimeline, type Timeline } from './timeline.ts';

/** Whether the focus shows a page of its children, and another page is the one for this step. */
function hasLeftPage({ focus, columns }: Timeline, step: bigint): boolean {
  const place = (latestChild(focus, step) ?? childAt(focus, 0))?.start ?? step;
  return columns.some(({ node }) => node.type === 'gap' && covers(node, place));
}

/** Gives the same timeline for as long as it is the right one, which spares most steps a layout. */
export function timelineFramer(): (scene: Scene, room: Room, chosen?: CallNode) => Timeline {
  let latest: { timeline: Timeline; inputs: unknown[] } | undefined;

  return (scene, room, chosen) => {
    const { run, folding, snapshot } = scene;
    const heldOpen = snapshot.stack.findLast((call) => isMarkedFolded(folding, call));
    const inputs = [
      run.trace,
      scene.view,
      folding,
      heldOpen?.start,
      chosen,
      room.width,
      room.treeHeight,
    ];

    if (latest?.inputs.every((input, index) => input === inputs[index])) {
      const { focus, complete } = latest.timeline;
      const { start } = subjectOf(scene);
      const isSame = focus.start === start && !hasLeftPage(latest.timeline, scene.step);
      if (chosen ?? (complete ? covers(focus, start) : isSame)) return latest.timeline;
    }
    latest = { timeline: layoutTimeline(chooseFrame(scene, room, chosen), room), inputs };
    return latest.timeline;
  };
}
