export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

const STEP_MS = 900;

/** Paces playback. `tick` takes one step, and says whether another is left. */
export class Clock {
  speed = 1;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #tick: () => boolean;

  constructor(tick: () => boolean) {
    this.#tick = tick;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get stepMs(): number {
    return STEP_MS / this.speed;
  }

  /** Takes the first step at once. */
  play(): void {
    this.pause();
    this.#timer = setTimeout(() => {
      this.play();
    }, this.stepMs);
    if (!this.#tick()) this.pause();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
