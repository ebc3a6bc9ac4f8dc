import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import {
  applyMove,
  diskColour,
  formatPegs,
  pegName,
  type Pegs,
} from '../../../problems/hanoi/pegs.ts';
import { legalMoves, PEGS, tower } from '../../../problems/hanoi/positions.ts';
import { join } from '../../join.ts';
import { clamp, placeAt, round, sizeSvg, type Point } from '../../measure.ts';
import { child, patch } from '../../patch.ts';
import type { MapLayout } from './layout.ts';

type Messages = Catalog['map']['map'];

interface MapModel {
  readonly here: Pegs;
  readonly goal?: Pegs;
  /** Lines to pick out, each as the positions along it. */
  readonly ways: Readonly<Record<'walked' | 'longer' | 'shortest', readonly Pegs[]>>;
}

/** Where a move is at least this long, each position is a little picture of its board. */
const PICTURE_PITCH = 44;

const pictureRadius = ({ pitch }: MapLayout) =>
  pitch < PICTURE_PITCH ? 0 : round(Math.min(28, pitch * 0.36));

const line = (points: readonly Point[]) => `M${points.map(({ x, y }) => `${x},${y}`).join(' ')}`;

/** Drawn in a circle of radius 20. */
function paintPicture(group: Element, pegs: Pegs, n: number): void {
  child(group, 'circle.plate', { r: 20 });
  child(group, 'path.stand', { d: 'M-16,8H16M-11,8v-16M0,8v-16M11,8v-16' });
  const disks = pegs.flatMap((stack, peg) =>
    stack.map((disk, level) => ({ key: String(disk), disk, peg, level })),
  );
  join(child(group, 'g.stacks'), 'rect.piece', disks, (rect, { disk, peg, level }) => {
    const width = round(2.5 + (9.5 * disk) / n);
    const place = { x: round((peg - 1) * 11 - width / 2), y: 2.5 - level * 5 };
    patch(rect, { ...place, width, height: 5, rx: 2, 'data-colour': diskColour(disk) });
  });
}

/** What stays the same while the reader walks: every position, and every move between two. */
export function drawTerrain(svg: Element, layout: MapLayout, messages: Messages): void {
  const { n, pitch, places, pointOf } = layout;
  const radius = pictureRadius(layout);
  sizeSvg(svg, layout);
  patch(svg, { style: `--line:${round(clamp(pitch / 8, 1, 2))}px` });

  const moves = places.flatMap((place) =>
    legalMoves(place.pegs)
      .filter(({ from, to }) => from < to)
      .map((move) => line([place, pointOf(applyMove(place.pegs, move))])),
  );
  child(svg, 'path.moves', { d: moves.join('') });
  const dots = radius ? '' : places.map((place) => `${line([place])}h0`).join('');
  child(svg, 'path.dots', { d: dots, 'stroke-width': round(Math.min(8, pitch * 0.42)) });
  child(svg, 'g.ways');

  const pictures = (radius ? places : []).map((place) => ({
    key: formatPegs(place.pegs),
    ...place,
  }));
  join(child(svg, 'g.pictures'), 'g.picture', pictures, (group, { key, pegs, x, y }) => {
    patch(group, { 'data-position': key, style: placeAt(x, y, radius / 20) });
    paintPicture(group, pegs, n);
  });

  const corners = PEGS.map((peg) => {
    const { x, y } = pointOf(tower(n, peg));
    const away = Math.max(radius, 8) + 12;
    return { key: pegName(peg), x, y: round(peg === 1 ? y - away : y + away) };
  });
  join(child(svg, 'g.corners'), 'text.corner', corners, (label, { key, x, y }) => {
    patch(label, { x, y }, fill(messages.corner, { peg: key }));
  });
}

/** What changes as the reader walks, over a map that `drawTerrain` has drawn. */
export function drawWalk(svg: Element, layout: MapLayout, { here, goal, ways }: MapModel): void {
  const radius = pictureRadius(layout) || 7;
  for (const [name, way] of Object.entries(ways)) {
    const d = way.length > 1 ? line(way.map(layout.pointOf)) : '';
    child(child(svg, 'g.ways'), `path.${name}`, { d });
  }
  const at = (pegs: Pegs) => placeAt(layout.pointOf(pegs).x, layout.pointOf(pegs).y);
  const flag = child(svg, 'g.destination', { style: goal ? at(goal) : 'display:none' });
  child(flag, 'circle.ring', { r: radius });
  const foot = round(radius * 0.7);
  child(flag, 'path.flag', { d: `M${foot},${-foot}v-17l11,4.5l-11,4.5` });
  child(svg, 'circle.here', { r: radius, style: at(here) });
}
