/** A range input counts in doubles, so a long run is mapped onto this many notches. */
const MAX_NOTCHES = 10_000n;

export const notchCount = (steps: bigint): bigint => (steps < MAX_NOTCHES ? steps : MAX_NOTCHES);

export const notchOfStep = (step: bigint, steps: bigint): bigint =>
  (step * notchCount(steps) + steps / 2n) / steps;

export const stepOfNotch = (notch: bigint, steps: bigint): bigint =>
  (notch * steps) / notchCount(steps);
