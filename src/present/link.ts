import type { Spot, Switch } from './projector.ts';
import type { Timer } from './timer.ts';

/** Everything that two windows of one lesson must agree on. */
export interface Show {
  readonly position: string;
  /** The whole state of the figure on show, which the instructor may have taken over. */
  readonly figure?: unknown;
  readonly switches: readonly Switch[];
  readonly timer: Timer;
}

export type Signal =
  { type: 'hello' } | { type: 'show'; show: Show } | { type: 'spot'; spot: Spot };

/** Joins the windows at this page's path: one lesson, in one language. Gives the way to send. */
export function joinWindows(receive: (signal: Signal) => void): (signal: Signal) => void {
  const channel = new BroadcastChannel(`hanoi-unfolded:stage:${location.pathname}`);
  channel.addEventListener('message', ({ data }: MessageEvent<Signal>) => {
    receive(data);
  });
  return (signal) => {
    channel.postMessage(signal);
  };
}

const VERSION = 1;

/** Puts the position in the address, and the rest in its history entry, to outlast a reload. */
export function remember(show: Show): void {
  history.replaceState({ version: VERSION, show }, '', `#${show.position}`);
}

export function recall(): Show | undefined {
  const { version, show } = (history.state ?? {}) as { version?: number; show?: Show };
  return version === VERSION && location.hash === `#${show?.position ?? ''}` ? show : undefined;
}
