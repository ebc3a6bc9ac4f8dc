import { fill } from '../../i18n/message.ts';
import { pegRoles } from '../../trace/notation.ts';
import { pegName, type Pegs } from '../../trace/pegs.ts';
import { child, flag, join, layer, setAttribute } from '../join.ts';
import { round, sizeSvg, translate, type Size } from '../measure.ts';
import { diskColour, type PlayerMessages } from '../scene.ts';
import { bundleBox, layoutBoard, type BoardLayout } from './layout.ts';
import type { BoardModel } from './model.ts';
import { animateCrossing } from './motion.ts';

type Messages = PlayerMessages['board'];

const MAX_SPOKEN_DISKS = 10;

export function describePegs(pegs: Pegs, messages: Messages): string {
  const sentences = pegs.map((disks, peg) => {
    const count = disks.length;
    const values = { peg: pegName(peg), count, disks: disks.join(', '), top: disks.at(-1) };
    if (count === 0) return fill(messages.emptyPeg, values);
    return fill(count > MAX_SPOKEN_DISKS ? messages.tallPeg : messages.peg, values);
  });
  return sentences.join(' ');
}

function drawStand(parent: Element, model: BoardModel, layout: BoardLayout, messages: Messages) {
  const { left, right, floor, pegTop, crowded } = layout;
  const roleNames: Record<string, string> = messages.roles;
  const roles = model.call ? pegRoles(model.call) : [];
  const pegs = layout.pegXs.map((x, peg) => ({
    key: pegName(peg),
    x,
    floor,
    length: round(floor - pegTop),
    role: roles
      .filter(([, holder]) => holder === peg)
      .map(([role]) => roleNames[role])
      .join(', '),
    count:
      crowded && model.pegs[peg]?.length
        ? fill(messages.count, { count: model.pegs[peg].length })
        : '',
  }));

  join(parent, 'path.floor', [{ key: `M${left + 3},${floor + 3}H${right - 3}` }], (path) =>
    path.attr('d', (mark) => mark.key),
  );
  join(parent, 'g.peg', pegs, (peg) => {
    peg.style('transform', (mark) => translate(mark.x, mark.floor));
    child(peg, 'path.pole').attr('d', (mark) => `M0,0V${-mark.length}`);
    const label = child(peg, 'text.peg-label').attr('y', 21);
    child(label, 'tspan.peg-name').text((mark) => mark.key);
    child(label, 'tspan.peg-role').text((mark) => mark.role && ` ${mark.role}`);
    child(peg, 'text.peg-count')
      .attr('x', 9)
      .attr('y', (mark) => -mark.length)
      .text((mark) => mark.count);
  });
}

/** An arc from one peg to another, arriving from above. */
function drawArrow(parent: Element, { arrow }: BoardModel, { pegXs, pegTop }: BoardLayout) {
  const arrows = [];
  if (arrow && arrow.from !== arrow.to) {
    const [start = 0, end = 0] = [pegXs[arrow.from], pegXs[arrow.to]];
    const y = round(pegTop - 7);
    const rise = round(y - Math.min(44, (y - 3) * 1.3));
    const lean = Math.sign(end - start) * 14;
    const angle = round((Math.atan2(y - rise, lean * 2) * 180) / Math.PI);
    const path = `M${start + lean / 2},${y}C${start + lean * 2.5},${rise} ${end - lean * 2.5},${rise} ${end - lean / 2},${y}`;
    const tip = `translate(${end - lean / 2},${y}) rotate(${angle})`;
    arrows.push({ key: 'arrow', path, tip, tone: arrow.tone ?? null });
  }
  join(parent, 'g.arrow', arrows, (group) => {
    group.attr('data-tone', (mark) => mark.tone);
    child(group, 'path.arc').attr('d', (mark) => mark.path);
    child(group, 'path.tip')
      .attr('d', 'M3,0L-7,-5V5Z')
      .attr('transform', (mark) => mark.tip);
  });
}

function drawBundle(parent: Element, model: BoardModel, layout: BoardLayout) {
  const box = bundleBox(model, layout);
  const boxes = box ? [{ key: 'bundle', ...box, tone: model.arrow?.tone ?? null }] : [];
  return join(parent, 'g.bundle', boxes, (group) => {
    group
      .attr('data-tone', (mark) => mark.tone)
      .style('transform', (mark) => translate(mark.x, mark.y));
    child(group, 'rect.wrapper')
      .attr('rx', 9)
      .attr('width', (mark) => round(mark.width))
      .attr('height', (mark) => round(mark.height));
  });
}

function drawDisks(parent: Element, { disks }: BoardLayout) {
  return join(parent, 'g.disk', disks, (disk) => {
    disk
      .attr('data-disk', (mark) => mark.disk)
      .attr('data-colour', (mark) => diskColour(mark.disk))
      .attr('data-faded', (mark) => flag(mark.faded))
      .attr('data-refused', (mark) => flag(mark.refused))
      .attr('data-thin', (mark) => flag(!mark.numbered))
      .attr('data-call', (mark) => mark.call?.toString() ?? null)
      .style('transform', (mark) => translate(mark.x, mark.y));
    child(disk, 'rect.body').each(function ({ width, height, numbered }) {
      // Thin disks overlap a little, or the peg would show between them.
      const body = numbered ? height - 1.5 : height + 0.8;
      const box = { x: -width / 2, y: -body / 2, width, height: body, rx: body / 2 };
      for (const [name, value] of Object.entries(box)) setAttribute(this, name, `${round(value)}`);
    });
    child(disk, 'text.number')
      .attr('font-size', (mark) => (mark.height >= 20 ? 14 : 12))
      .text((mark) => (mark.numbered ? mark.disk : ''));
  });
}

/** Draws a board into an `<svg>`. Disks that changed pegs take `travelMs` to get there. */
export function drawBoard(
  svg: Element,
  model: BoardModel,
  size: Size,
  messages: Messages,
  travelMs = 0,
): BoardLayout {
  const layout = layoutBoard(model, size);
  sizeSvg(svg, size);
  setAttribute(svg, 'aria-label', describePegs(model.pegs, messages));
  drawStand(layer(svg, 'g.stand'), model, layout, messages);
  drawArrow(layer(svg, 'g.arrows'), model, layout);
  const wrapper = drawBundle(layer(svg, 'g.bundles'), model, layout);
  const disks = drawDisks(layer(svg, 'g.disks'), layout);
  animateCrossing(svg, layout, { disks, wrapper, travelMs });
  return layout;
}
