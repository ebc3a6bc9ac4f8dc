// Disks too thin to number are drawn together, so that a hundred cost little more than ten.
import { diskColour } from '../../../problems/hanoi/pegs.ts';
import { join } from '../../join.ts';
import { placeAt, round } from '../../measure.ts';
import { patch } from '../../patch.ts';
import type { DiskMark } from './layout.ts';
import type { Piece } from './motion.ts';

/** Thin disks overlap a little, or the peg would show between them. */
const OVERLAP = 0.8;

/** Thin disks that lie on one another and are faded alike, bottom first. */
type Sheaf = [DiskMark, ...DiskMark[]];

function gather(disks: readonly DiskMark[]): Sheaf[] {
  const sheaves: Sheaf[] = [];
  const topmost = new Map<number, Sheaf>();
  for (const mark of disks) {
    const below = topmost.get(mark.peg);
    if (mark.numbered) topmost.delete(mark.peg);
    else if (below?.[0].faded === mark.faded) below.push(mark);
    else {
      const sheaf: Sheaf = [mark];
      sheaves.push(sheaf);
      topmost.set(mark.peg, sheaf);
    }
  }
  return sheaves.sort(([a], [b]) => a.peg - b.peg);
}

/** One path for each colour, in which a disk is one stroke. Faded disks share a colour. */
function strokesOf(sheaf: Sheaf) {
  const [{ y: base, height, faded }] = sheaf;
  const stroke = ({ width, y }: DiskMark) =>
    `M${round((height - width) / 2)},${round(y - base)}h${round(width - height)}`;
  const byColour = Map.groupBy(sheaf, ({ disk }) => (faded ? undefined : diskColour(disk)));
  return Array.from(byColour, ([colour, disks], index) => {
    return { key: String(index), colour, d: disks.map(stroke).join('') };
  });
}

export function drawSheaves(parent: Element, disks: readonly DiskMark[]): Piece[] {
  const marks = gather(disks).map((sheaf, index) => ({ key: String(index), sheaf }));
  const elements = join(parent, 'g.sheaf', marks, (group, { sheaf }) => {
    const [{ x, y, height }] = sheaf;
    patch(group, {
      'data-disks': sheaf.map(({ disk }) => disk).join(),
      'stroke-width': round(height + OVERLAP),
      style: placeAt(x, y),
    });
    join(group, 'path.strokes', strokesOf(sheaf), (path, { colour, d }) => {
      patch(path, { 'data-colour': colour, d });
    });
  });
  return marks.map(({ sheaf: [bottom] }, index) => ({ ...bottom, element: elements[index] }));
}
