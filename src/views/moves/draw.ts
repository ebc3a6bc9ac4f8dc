import { child, flag, join, layer } from '../join.ts';
import { round, sizeSvg, textWidth, translate } from '../measure.ts';
import type { PlayerMessages, Scene } from '../scene.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { BADGE_WIDTH, GROUP_FONT_SIZE, layoutCells, layoutGroups } from './layout.ts';

const CELL_HEIGHT = 40;
const GROUPS_HEIGHT = 31;

export const stripHeight = (grouped: boolean): number =>
  CELL_HEIGHT + 2 + (grouped ? GROUPS_HEIGHT : 0);

function drawCells(parent: Element, cells: ReturnType<typeof layoutCells>): void {
  join(parent, 'g.cell', cells, (cell) => {
    cell
      .attr('role', 'listitem')
      .attr('aria-label', (mark) => mark.label)
      .attr('aria-current', (mark) => (mark.status === 'running' ? 'step' : null))
      .attr('data-call', (mark) => mark.call)
      .attr('data-go', (mark) => mark.key)
      .attr('data-status', (mark) => mark.status)
      .attr('data-tone', (mark) => mark.tone)
      .attr('data-colour', (mark) => mark.colour)
      .attr('data-pointed', (mark) => flag(mark.pointed))
      .style('transform', (mark) => translate(mark.x, CELL_HEIGHT / 2 + 1));
    child(cell, 'rect.box')
      .attr('x', (mark) => -mark.width / 2)
      .attr('y', -CELL_HEIGHT / 2)
      .attr('width', (mark) => mark.width)
      .attr('height', CELL_HEIGHT)
      .attr('rx', 8);
    const headingX = ({ wide }: { wide: boolean }) => (wide ? -19 : 0);
    const headingY = ({ wide }: { wide: boolean }) => (wide ? 0 : -8);
    child(cell, 'rect.size')
      .attr('x', (mark) => headingX(mark) - 12)
      .attr('y', (mark) => headingY(mark) - 8)
      .attr('width', (mark) => (mark.colour ? 24 : 0))
      .attr('height', 16)
      .attr('rx', 8);
    child(cell, 'text.number')
      .attr('x', headingX)
      .attr('y', headingY)
      .attr('font-size', (mark) => (mark.large && !mark.wide ? 14 : 12))
      .text((mark) => mark.heading);
    child(cell, 'text.route')
      .attr('x', (mark) => (mark.wide ? 14 : 0))
      .attr('y', (mark) => (mark.wide ? 0 : 10))
      .attr('font-size', (mark) => (mark.large ? 14 : 12))
      .text((mark) => mark.route);
  });
}

function drawGroups(parent: Element, groups: ReturnType<typeof layoutGroups>): void {
  const badgeX = ({ caption }: { caption: string }) =>
    caption ? round(9 - (textWidth(caption, GROUP_FONT_SIZE) * 0.9 + BADGE_WIDTH) / 2) : 0;
  join(parent, 'g.group', groups, (group) => {
    group
      .attr('aria-hidden', 'true')
      .attr('data-tone', (mark) => mark.tone)
      .attr('data-call', (mark) => mark.call)
      .style('transform', (mark) => translate(mark.x, CELL_HEIGHT + 22));
    child(group, 'path.bracket').attr('d', ({ width }) => `M${2 - width / 2},-15h${width - 4}`);
    child(group, 'circle.badge').attr('cx', badgeX).attr('r', 9);
    child(group, 'text.badge-number')
      .attr('x', badgeX)
      .text((mark) => mark.number);
    child(group, 'text.caption')
      .attr('x', (mark) => badgeX(mark) + BADGE_WIDTH - 9)
      .attr('font-size', GROUP_FONT_SIZE)
      .text((mark) => mark.caption);
  });
}

/** Draws the moves into an `<svg role="list">`, with or without the brackets ①②③. */
export function drawMoves(
  svg: Element,
  scene: Scene,
  timeline: Timeline,
  grouped: boolean,
  messages: PlayerMessages,
): void {
  sizeSvg(svg, { width: timeline.width, height: stripHeight(grouped) });
  drawCells(layer(svg, 'g.cells'), layoutCells(scene, timeline, messages));
  drawGroups(layer(svg, 'g.groups'), grouped ? layoutGroups(scene, timeline, messages) : []);
}
