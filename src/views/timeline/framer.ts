import { isMarkedFolded } from '../../trace/folding.ts';
import { covers, type CallNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';
import { chooseFrame, subjectOf, type Room } from './frame.ts';
import { layoutTimeline, type Timeline } from './timeline.ts';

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
      const { focus, complete, columns } = latest.timeline;
      const { start } = subjectOf(scene);
      const isHidden = columns.some(({ node }) => node.type === 'gap' && covers(node, scene.step));
      if (chosen ?? (complete ? covers(focus, start) : focus.start === start && !isHidden))
        return latest.timeline;
    }
    latest = { timeline: layoutTimeline(chooseFrame(scene, room, chosen), room), inputs };
    return latest.timeline;
  };
}
