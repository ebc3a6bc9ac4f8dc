// What a projected page needs, be it the stage or the explorer. Each switch is an attribute of the
// root element, and projector.css does the rest.
import type { Binding } from '../widgets/base/keys.ts';

export const SWITCHES = ['blank', 'contrast', 'spotlight'] as const;
export type Switch = (typeof SWITCHES)[number];

/** `start` is a clicker's F5: it must not reload the page, nor leave full screen. */
export type ProjectorAction = Switch | 'fullscreen' | 'start';

export const PROJECTOR_BINDINGS: readonly Binding<ProjectorAction>[] = [
  { code: 'KeyB', cap: 'B', action: 'blank' },
  { code: 'Period', cap: '.', action: 'blank' },
  { code: 'KeyF', cap: 'F', action: 'fullscreen' },
  { code: 'KeyC', cap: 'C', action: 'contrast' },
  { code: 'KeyL', cap: 'L', action: 'spotlight' },
  { code: 'F5', cap: 'F5', action: 'start' },
  { code: 'F5', shift: true, cap: 'Shift F5', action: 'start' },
];

const IDLE_MS = 2500;
const root = () => document.documentElement;

export const isOn = (name: Switch): boolean => root().hasAttribute(`data-${name}`);

export function setSwitch(name: Switch, on: boolean): void {
  root().toggleAttribute(`data-${name}`, on);
  for (const button of document.querySelectorAll(`[data-action=${name}]`)) {
    button.ariaPressed = String(on);
  }
}

/** A browser may refuse full screen, or not have it. The page works as well in its window. */
export function setFullScreen(on: boolean): void {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  (on ? root().requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
}

export function operate(action: ProjectorAction): void {
  if (action === 'start') setFullScreen(true);
  else if (action === 'fullscreen') setFullScreen(!document.fullscreenElement);
  else setSwitch(action, !isOn(action));
}

/** A point of the projected picture, each coordinate from 0 to 1. */
export type Spot = readonly [x: number, y: number];

export function aimSpotlight(veil: HTMLElement, [x, y]: Spot): void {
  veil.style.setProperty('--spot', `${x * 100}% ${y * 100}%`);
}

/** Until `signal` aborts: the screen stays awake, a resting cursor hides, the spotlight follows. */
export function runProjector(veil: HTMLElement, signal: AbortSignal, aimed?: (spot: Spot) => void) {
  let lock: WakeLockSentinel | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function stayAwake(): Promise<void> {
    try {
      if (!document.hidden) lock = await navigator.wakeLock.request('screen');
    } catch {
      // Refused, or not offered: the screen follows its own settings.
    }
  }

  function stir(): void {
    root().removeAttribute('data-idle');
    clearTimeout(timer);
    timer = setTimeout(() => root().toggleAttribute('data-idle', !signal.aborted), IDLE_MS);
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    stir();
    if (!isOn('spotlight')) return;
    const { left, top, width, height } = veil.getBoundingClientRect();
    const spot = [(clientX - left) / width, (clientY - top) / height] as const;
    aimSpotlight(veil, spot);
    aimed?.(spot);
  }

  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerdown', follow, { signal });
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', () => void stayAwake(), { signal });
  signal.addEventListener('abort', () => void lock?.release());
  void stayAwake();
  stir();
}
