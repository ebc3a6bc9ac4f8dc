import { clamp } from '../../views/measure.ts';

/** A press that travels less than this is a click. */
const CLICK_PX = 6;
/** How far past the edge a drag must go to leave the picture. */
const LEAVE_PX = 110;

/**
 * Dragging scrolls `viewport`. Past its left or right edge the canvas stretches after the pointer,
 * until `leave` is asked for the picture before (-1) or after (1), and says whether there is one.
 */
export function listenForDrag(
  viewport: HTMLElement,
  canvas: HTMLElement,
  leave: (direction: -1 | 1) => boolean,
): void {
  let last: { x: number; y: number } | undefined;
  let slack = 0;

  function release(): void {
    last = undefined;
    slack = 0;
    canvas.style.translate = '';
  }

  viewport.addEventListener('pointerdown', ({ button, clientX, clientY }) => {
    if (button === 0) last = { x: clientX, y: clientY };
  });
  viewport.addEventListener('pointermove', ({ pointerId, buttons, clientX, clientY }) => {
    if (!last || !buttons) return;
    const [dx, dy] = [clientX - last.x, clientY - last.y];
    if (!viewport.hasPointerCapture(pointerId)) {
      if (Math.hypot(dx, dy) < CLICK_PX) return;
      viewport.setPointerCapture(pointerId);
    }
    last = { x: clientX, y: clientY };

    const wanted = viewport.scrollLeft - dx - slack;
    const reached = clamp(wanted, 0, canvas.offsetWidth - viewport.clientWidth);
    viewport.scrollTo(reached, viewport.scrollTop - dy);
    slack = reached - wanted;
    if (Math.abs(slack) > LEAVE_PX && leave(slack < 0 ? 1 : -1)) slack = 0;
    canvas.style.translate = `${LEAVE_PX * Math.tanh(slack / LEAVE_PX / 1.5)}px`;
  });
  viewport.addEventListener('pointerup', release);
  viewport.addEventListener('pointercancel', release);
}
