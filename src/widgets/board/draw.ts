import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import { heldAfter, type Handling } from '../../problems/hanoi/hand.ts';
import { pegName, type Peg, type Pegs } from '../../problems/hanoi/pegs.ts';
import { diskCountOf } from '../../problems/hanoi/positions.ts';
import { clamp, em, round, type Size } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import { drawBoard } from '../../views/pictures/board/draw.ts';
import type { BoardLayout } from '../../views/pictures/board/layout.ts';
import type { BoardModel } from '../../views/pictures/board/model.ts';
import { requireElement } from '../base/dom.ts';

export type BoardText = Pick<Catalog, 'game' | 'player'>;

export interface PlayModel extends Pick<BoardModel, 'pegs' | 'arrow'> {
  readonly handling?: Handling;
  readonly goal?: Peg;
  /** No disk can be lifted. */
  readonly locked?: boolean;
}

/** The height at which every disk has its full thickness, with room to lift one. */
export const boardHeight = (n: number): number => 84 + Math.max(n, 3) * 26;

const NARROWEST_BOARD = 340;
const MOST_ZOOM = 1.6;

/** A short tower is enlarged to fill its room. */
function zoomFor(pegs: Pegs, { width, height }: Size): number {
  const fitting = Math.min(height / boardHeight(diskCountOf(pegs)), width / NARROWEST_BOARD);
  return clamp(Math.floor(fitting * 20) / 20, 1, MOST_ZOOM);
}

export function describeHandling(handling: Handling, text: Catalog['game']): string {
  const from = 'from' in handling ? pegName(handling.from) : undefined;
  const to = 'to' in handling ? pegName(handling.to) : undefined;
  return fill(text.hand[handling.kind], { ...handling, from, to });
}

function drawZones(root: Element, model: PlayModel, layout: BoardLayout, text: BoardText) {
  const { pegs, handling, goal, locked } = model;
  const words = text.player.board;
  const zones = requireElement(root, '.zones');
  const holding = heldAfter(handling) !== undefined;
  patch(zones, { style: `width:${em(layout.right - layout.left)}`, 'data-holding': holding });

  [...zones.children].forEach((zone, peg) => {
    const disks = pegs[peg] ?? [];
    const values = { peg: pegName(peg), count: disks.length, disks: disks.join(', ') };
    const label = fill(disks.length > 0 ? words.peg : words.emptyPeg, values);
    patch(zone, {
      'aria-label': peg === goal ? `${label} ${text.game.board.isGoal}` : label,
      'aria-pressed': String(heldAfter(handling) === peg),
      'aria-disabled': locked && 'true',
    });
    const top = layout.disks.findLast((disk) => disk.peg === peg);
    const style = top && `--y:${em(top.y)};--width:${em(top.width)}`;
    child(zone, 'span.grip', { style, hidden: !top || locked });
  });
}

/** Draws a `<PlayBoard>`: the board, and a button over each peg. */
export function drawPlayBoard(
  root: Element,
  model: PlayModel,
  room: Size,
  text: BoardText,
  travelMs = 0,
): BoardLayout {
  const { pegs, handling, goal } = model;
  const zoom = zoomFor(pegs, room);
  const size = { width: room.width / zoom, height: room.height / zoom };
  patch(requireElement(root, '.zoomed'), { style: `font-size:${zoom}em` });

  const blocked = handling?.kind === 'ontoSmaller' ? handling : undefined;
  const refused = handling && 'other' in handling ? handling.disk : undefined;
  const arrow = blocked ? { ...blocked, tone: 'fault' as const } : model.arrow;
  const svg = requireElement(root, 'svg');
  const layout = drawBoard(svg, { pegs, arrow, refused }, size, text.player.board, travelMs);
  if (goal !== undefined) {
    const place = { x: round((layout.pegXs[goal] ?? 0) + 11), y: layout.floor + 21 };
    child(svg, 'text.goal', place, text.game.board.goal);
  }
  drawZones(root, model, layout, text);
  return layout;
}
