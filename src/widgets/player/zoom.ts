import { covers } from '../../trace/nodes.ts';
import { callNear } from '../../views/timeline/camera.ts';
import { subjectOf } from '../../views/timeline/frame.ts';
import { requireElement } from '../base/dom.ts';
import type { Playback } from './playback.ts';

const ZOOM_FACTOR = 1.25;
const MAX_ZOOM_STEPS = 4;
/** How much wheel travel makes one step of zoom. */
const WHEEL_PER_STEP = 40;

/** Labels never shrink, so zooming out frames a larger call with more of it folded. */
function createZoom(player: Playback) {
  const { display } = player;
  const viewport = requireElement(player, '[data-room=timeline]');
  const canvas = requireElement(viewport, '.timeline-canvas');
  let zoomSteps = 0;
  let wheelTravel = 0;

  function magnify(steps: number): void {
    const ratio = ZOOM_FACTOR ** (steps - zoomSteps);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
    zoomSteps = steps;
    canvas.style.fontSize = steps > 0 ? `${ZOOM_FACTOR ** steps}em` : '';
    viewport.scrollTo(
      (scrollLeft + clientWidth / 2) * ratio - clientWidth / 2,
      (scrollTop + clientHeight / 2) * ratio - clientHeight / 2,
    );
  }

  function zoomIn(): void {
    const { timeline } = display;
    if (!timeline || timeline.complete) {
      magnify(Math.min(zoomSteps + 1, MAX_ZOOM_STEPS));
      return;
    }
    const { focus } = timeline;
    const { start } = subjectOf(player.scene);
    player.lookAt(
      callNear(player.scene, covers(focus, start) ? start : focus.start, focus.depth + 1),
    );
  }

  function zoomOut(): void {
    const wider = display.timeline?.focus.parent;
    if (zoomSteps > 0) magnify(zoomSteps - 1);
    else if (wider) player.lookAt(wider);
  }

  function follow(): void {
    magnify(0);
    player.lookAt();
  }

  function turnWheel(travel: number): void {
    wheelTravel += travel;
    if (Math.abs(wheelTravel) < WHEEL_PER_STEP) return;
    (wheelTravel < 0 ? zoomIn : zoomOut)();
    wheelTravel = 0;
  }

  return { 'zoom-in': zoomIn, 'zoom-out': zoomOut, follow, turnWheel };
}

const zooms = new WeakMap<Playback, ReturnType<typeof createZoom>>();

/** A player's one zoom, which its buttons and the wheel share. */
export function zoomOf(player: Playback) {
  const zoom = zooms.get(player) ?? createZoom(player);
  zooms.set(player, zoom);
  return zoom;
}
