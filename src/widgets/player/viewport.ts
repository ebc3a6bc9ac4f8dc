import { callNear, neighbourOf } from '../../views/timeline/camera.ts';
import { centreOf } from '../../views/timeline/timeline.ts';
import { closest, requireElement } from '../base/dom.ts';
import { listenForDrag } from './drag.ts';
import type { Playback } from './playback.ts';

/** Panning. Past the edge it frames the neighbouring call, and the locator any other. */
export function controlViewport(player: Playback, viewport: HTMLElement): void {
  const { display } = player;
  const canvas = requireElement(viewport, '.timeline-canvas');

  function scrollToLatest(): void {
    const { timeline, sizes, lookingAt } = display;
    const isMagnified = canvas.style.fontSize !== '';
    if (!timeline || (!isMagnified && timeline.width <= sizes.timeline.width)) return;
    const { snapshot, run } = player.scene;
    const target = lookingAt ?? snapshot.event?.node ?? run.trace.root;
    const x = (centreOf(timeline, target) / timeline.width) * viewport.scrollWidth;
    const offset = x - viewport.scrollLeft - viewport.clientWidth / 2;
    if (Math.abs(offset) > viewport.clientWidth / 3) viewport.scrollLeft += offset;
    const call = viewport.querySelector('.call[data-status=running]')?.getBoundingClientRect();
    const view = viewport.getBoundingClientRect();
    if (call && (call.top < view.top || call.bottom > view.bottom)) {
      viewport.scrollTop += call.top - view.top - view.height / 3;
    }
  }

  player.addEventListener('click', (event) => {
    const track = closest(event, '.locator-track')?.getBoundingClientRect();
    if (!track || !display.timeline) return;
    const thousandths = BigInt(Math.round(((event.clientX - track.left) / track.width) * 1000));
    const step = (player.cursor.run.trace.steps * thousandths) / 1000n;
    player.lookAt(callNear(player.scene, step, display.timeline.focus.depth));
  });
  // The wheel alone scrolls the page. Few readers zoom a lesson's figure, so that loads on demand.
  viewport.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      void import('./zoom.ts').then(({ zoomOf }) => {
        zoomOf(player).turnWheel(event.deltaY);
      });
    },
    { passive: false },
  );
  listenForDrag(viewport, canvas, (direction) => {
    const focus = display.timeline?.focus;
    const neighbour = focus && neighbourOf(player.scene, focus, direction);
    if (neighbour) player.lookAt(neighbour);
    return neighbour !== undefined;
  });
  player.addEventListener('figurechange', scrollToLatest);
}
