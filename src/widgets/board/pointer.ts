import type { Peg } from '../../problems/hanoi/pegs.ts';
import { closest } from '../base/dom.ts';

/** A press that travels less than this is a tap. */
const TAP_PX = 6;

interface Gestures {
  /** A click, a tap, or Enter on a peg's button. */
  tap(peg: Peg): void;
  /** A drag begins from this press. Says whether a disk came with it. */
  grab(peg: Peg, press: PointerEvent): boolean;
  carry(event: PointerEvent): void;
  /** Without an event, the browser took the gesture over. */
  drop(event?: PointerEvent): void;
}

export function pegAt(event: Event): Peg | undefined {
  const peg = closest(event, '[data-peg]')?.dataset.peg;
  return peg === undefined ? undefined : Number(peg);
}

/** Tells taps from drags. Which touches scroll the page instead is left to `touch-action`. */
export function listenForGestures(zones: HTMLElement, gestures: Gestures): void {
  let press: PointerEvent | undefined;
  let phase: 'pressed' | 'carrying' | 'spent' = 'pressed';

  zones.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = event;
    phase = 'pressed';
  });
  zones.addEventListener('pointermove', (event) => {
    if (event.pointerId !== press?.pointerId || event.buttons === 0) return;
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    const peg = pegAt(press);
    if (phase === 'pressed' && peg !== undefined && Math.hypot(dx, dy) >= TAP_PX) {
      const scrolls = press.pointerType === 'touch' && !closest(press, '.grip');
      if (scrolls && Math.abs(dy) > Math.abs(dx)) return;
      zones.setPointerCapture(event.pointerId);
      phase = gestures.grab(peg, press) ? 'carrying' : 'spent';
    }
    if (phase === 'carrying') gestures.carry(event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    zones.addEventListener(type, (event) => {
      if (event.pointerId !== press?.pointerId) return;
      press = undefined;
      if (phase !== 'carrying') return;
      phase = 'spent';
      gestures.drop(type === 'pointerup' ? event : undefined);
    });
  }
  zones.addEventListener('click', (event) => {
    const peg = pegAt(event);
    const byKey = event.detail === 0;
    if (peg !== undefined && (byKey || phase === 'pressed')) gestures.tap(peg);
  });
}
