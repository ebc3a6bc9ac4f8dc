// Places are fractions of the plot, from its top left corner.
import { SECONDS } from '../../../i18n/duration.ts';
import { formatCompact, superscript } from '../../../i18n/numbers.ts';
import { clamp } from '../../measure.ts';

export const SCALES = ['linear', 'log'] as const;

export interface GrowthState {
  readonly n: number;
  readonly scale: (typeof SCALES)[number];
}

/** What a tower costs. A list of these begins with one disk. */
export interface Cost {
  readonly moves: bigint;
  readonly stack: number;
}

/** In seconds, and so in moves. */
const LANDMARKS = {
  minute: SECONDS.minute,
  hour: SECONDS.hour,
  day: SECONDS.day,
  year: SECONDS.year,
  century: 100 * SECONDS.year,
  millionYears: 1e6 * SECONDS.year,
  universe: 13.8e9 * SECONDS.year,
};
type Landmark = keyof typeof LANDMARKS;

/** The height that a label needs. */
const LABEL = 0.068;
/** The linear scale ends this far above the chosen count. */
const HEADROOM = 1.15;
const DECADES_PER_TICK = 5;
const DISKS_PER_TICK = 8;

/** Where the handle would hide part of a tick's label that is so many disks away. */
const coveredAt = (distance: number) => (distance < 4 ? 'anywhere' : distance < 9 && 'on-phones');

/** The number of disks nearest to a place along the plot. */
export const disksAt = (x: number, most: number): number => clamp(Math.round(x * most), 1, most);

function linearAxis(moves: bigint) {
  const top = Math.max(4, Number(moves) * HEADROOM);
  const y = (value: number) => 1 - value / top;
  // The first of 1, 2, 5, 10, 20, 50, … that leaves room for five steps at most.
  const unit = 10 ** Math.floor(Math.log10(top / 2));
  const step = unit * ([1, 2].find((times) => top <= 5 * times * unit) ?? 5);
  const ticks = [];
  for (let value = 0; value <= top; value += step) {
    ticks.push({ key: formatCompact(BigInt(value)), y: y(value) });
  }
  return { y, ticks };
}

function logAxis(moves: bigint) {
  const decades = String(moves).length;
  const y = (value: number) => 1 - Math.log10(value) / decades;
  const ticks = [];
  for (let power = 0; power <= decades; power += DECADES_PER_TICK) {
    ticks.push({ key: power === 0 ? '1' : `10${superscript(power)}`, y: y(10 ** power) });
  }
  return { y, ticks };
}

/** The linear scale follows the chosen count. The logarithmic one holds every count at once. */
export function layOutGrowth(costs: readonly Cost[], { n, scale }: GrowthState) {
  const [chosen, last] = [costs[n - 1], costs.at(-1)];
  if (!chosen || !last) throw new RangeError(`No tower of ${n} in 1 to ${costs.length}`);
  const x = (disks: number) => disks / costs.length;
  const { y, ticks } = scale === 'log' ? logAxis(last.moves) : linearAxis(chosen.moves);

  const pointsOf = (measure: keyof Cost) => {
    const points = costs.map((cost, i) => ({ x: x(i + 1), y: y(Number(cost[measure])) }));
    // One point beyond the top is enough to lead the line out of the picture.
    return points.filter((_, i) => (points[i - 1]?.y ?? 1) >= 0);
  };

  // Each label stands at the end of its line that is further from the curve.
  const landmarks = (Object.entries(LANDMARKS) as [Landmark, number][])
    .map(([key, seconds]) => ({
      key,
      y: y(seconds),
      atRight: x(costs.findIndex(({ moves }) => moves > seconds)) < 0.5,
    }))
    .filter((landmark) => landmark.y >= 0 && landmark.y <= 1 - LABEL);

  return {
    chosen,
    moves: pointsOf('moves'),
    stack: pointsOf('stack'),
    cursor: { x: x(n), movesY: y(Number(chosen.moves)), stackY: y(chosen.stack) },
    xTicks: costs
      .map((_, i) => i + 1)
      .filter((disks) => disks % DISKS_PER_TICK === 0)
      .map((disks) => ({
        key: String(disks),
        x: x(disks),
        covered: coveredAt(Math.abs(disks - n)),
      })),
    yTicks: ticks,
    landmarks,
  };
}
