/** A fraction as a length. A drawing placed in these fits any width without being measured. */
export const percent = (fraction: number): string => `${Math.round(fraction * 10_000) / 100}%`;
