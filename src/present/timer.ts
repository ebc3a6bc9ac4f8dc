/** A stopwatch as plain data, so that two windows can share it. */
export interface Timer {
  /** The time counted before it was last started. */
  readonly bankedMs: number;
  /** When it was last started. Absent while it is paused. */
  readonly since?: number;
}

export const startTimer = (now: number): Timer => ({ bankedMs: 0, since: now });

export const elapsedMs = ({ bankedMs, since }: Timer, now: number): number =>
  bankedMs + now - (since ?? now);

export const toggleTimer = (timer: Timer, now: number): Timer => ({
  bankedMs: elapsedMs(timer, now),
  since: timer.since === undefined ? now : undefined,
});

/** `07:05`, and past the hour `75:00`. */
export function formatElapsed(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
