import { translate, type Point } from '../../measure.ts';
import type { BoardLayout, DiskMark } from './layout.ts';

/** Something drawn at a point, which travels when `disk` does. */
export interface Piece extends Point {
  readonly disk: number;
  readonly element?: Element;
}

const latest = new WeakMap<Element, { layout: BoardLayout; animations: Animation[] }>();

/** The disks that changed pegs, if they all went the same way: one disk, or one bundle. */
function travellers(before: BoardLayout, after: BoardLayout) {
  const moved = after.disks.flatMap((to, index) => {
    const from = before.disks[index];
    return from?.disk === to.disk && from.peg !== to.peg ? [{ from, to }] : [];
  });
  const routes = new Set(moved.map(({ from, to }) => `${from.peg}>${to.peg}`));
  return routes.size === 1 ? moved : [];
}

/** Lift, cross, settle. */
function flight(from: Point, to: Point, cruiseY: number): Keyframe[] {
  return [
    { transform: translate(from.x, from.y), easing: 'ease-in' },
    {
      transform: translate(from.x, Math.min(from.y, cruiseY)),
      offset: 0.28,
      easing: 'ease-in-out',
    },
    { transform: translate(to.x, Math.min(to.y, cruiseY)), offset: 0.72, easing: 'ease-out' },
    { transform: translate(to.x, to.y) },
  ];
}

/**
 * Decorates a board that is already drawn in its new position. A drawing that moves any disk ends
 * the flight before it.
 */
export function animateCrossing(
  svg: Element,
  layout: BoardLayout,
  pieces: readonly Piece[],
  travelMs: number,
): void {
  const before = latest.get(svg);
  const stays = (disk: DiskMark, index: number) => before?.layout.disks[index]?.x === disk.x;
  if (before && layout.disks.every(stays)) {
    before.layout = layout;
    return;
  }
  for (const animation of before?.animations ?? []) animation.cancel();
  const animations: Animation[] = [];
  latest.set(svg, { layout, animations });

  const moved = before && travelMs > 0 ? travellers(before.layout, layout) : [];
  const [bottom, top] = [moved[0], moved.at(-1)];
  if (!bottom || !top) return;

  // Clear the pegs if there is room, and never leave the picture.
  const toClear = bottom.to.y + bottom.to.height / 2 - layout.pegTop + 4;
  const lift = Math.min(toClear, top.to.y - top.to.height / 2 - 2);
  for (const { element, disk, x, y } of pieces) {
    const { from, to } = moved.find((trip) => trip.to.disk === disk) ?? {};
    if (!element || !from || !to) continue;
    const start = { x: x + from.x - to.x, y: y + from.y - to.y };
    animations.push(element.animate(flight(start, { x, y }, y - lift), travelMs));
  }
}
