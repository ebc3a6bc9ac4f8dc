// How often each n has been asked for, and beside it the memo.
import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { join } from '../../views/join.ts';
import { placeAt, round, sizeSvg, translate, type Size } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import { movedForward, type Scene } from '../../views/scene.ts';
import { FONT_SIZE, GAP, layoutChart, type Chart, type ChartWords } from './picture-layout.ts';
import type { FibonacciRun } from './problem.ts';

type Row = Chart['rows'][number];

function paintCalls(group: Element, row: Row, chart: Chart): void {
  const { tiles, askedEnd, totalEnd, plainEnd, access } = row;
  const { box } = chart;
  const isBar = tiles.length === 0;
  const savedWidth = access ? 0 : round(plainEnd - totalEnd);
  child(group, 'path.saved', { d: savedWidth > 0 && `M${totalEnd + 2} 0h${savedWidth - 2}` });
  child(group, 'rect.planned', { ...box, width: isBar ? totalEnd : 0 });
  child(group, 'rect.asked', { ...box, width: isBar ? askedEnd : 0 });
  join(child(group, 'g.tiles'), 'rect.tile', tiles, (element, tile) => {
    const { key, status, hit, pointed, ...shape } = tile;
    patch(element, {
      ...shape,
      'data-call': key,
      'data-status': status,
      'data-hit': hit,
      'data-pointed': pointed,
    });
  });
  const remark = chart.columns.hasRemarks && !access ? row.remark : '';
  child(group, 'text.remark', { x: plainEnd + 5 }, remark);
}

/** A cell, and an arrow from the call that has just written it or to the call that reads it. */
function paintCell(group: Element, row: Row, chart: Chart): void {
  const { value, isStored, access } = row;
  const { cellWidth } = chart.columns;
  const reach = -reachOf(row, chart);
  const [from, to, barb] = access === 'read' ? [-3, reach, 5] : [reach, -3, -5];
  const arrow = `M${from} 0H${to}m${barb} -4L${to} 0l${barb} 4`;
  patch(group, { 'data-stored': isStored, 'data-access': access });
  child(group, 'path.arrow', { d: access && arrow });
  child(group, 'rect.slot', { ...chart.box, width: value ? cellWidth : 0 });
  child(group, 'text.value', { x: cellWidth / 2 }, isStored ? value : '');
}

/** From a row's cell to its tiles. */
const reachOf = ({ totalEnd }: Row, { columns }: Chart) =>
  round(columns.memo - columns.bar - totalEnd - 2);

/** A new call lands in its row, and a value travels to or from the memo. */
function animateRow(element: Element, row: Row, chart: Chart, step: bigint, duration: number) {
  const timing = { duration, easing: 'ease-in-out' };
  const { start } = chart.subject;
  if (step === start) {
    const from = { transform: translate(0, -chart.pitch), opacity: 0, offset: 0 };
    element.querySelector(`.tile[data-call="${start}"]`)?.animate([from], timing);
  } else if (row.access) {
    const away = { transform: translate(-reachOf(row, chart), 0), fill: 'var(--last)' };
    const value = element.querySelector('.value');
    value?.animate([{ ...away, offset: row.access === 'read' ? 1 : 0 }], timing);
  }
}

function describe({ name, asked, isStored, value }: Row, words: ChartWords): string {
  const times = fill(words.asked, { call: name, count: asked, asked: formatCompact(asked) });
  return isStored ? `${times} ${fill(words.stored, { value })}` : times;
}

export function drawChart(
  svg: Element,
  scene: Scene<FibonacciRun>,
  size: Size,
  travelMs: number,
  words: ChartWords,
): void {
  const chart = layoutChart(scene, size, words);
  const { rows, columns, pitch, footer } = chart;
  sizeSvg(svg, size);
  patch(svg, { 'aria-label': rows.map((row) => describe(row, words)).join(' ') });

  const isMoving = movedForward(svg, scene) && travelMs > 0;
  const heading = scene.run.input.memo ? words.memo : '';
  child(
    svg,
    'text.heading',
    { x: columns.memo + columns.cellWidth / 2, y: chart.top - 9 },
    heading,
  );
  child(svg, 'text.footer', { x: size.width / 2, y: size.height - 14 }, footer);
  join(child(svg, 'g.rows', { 'font-size': FONT_SIZE }), 'g.row', rows, (element, row) => {
    patch(element, {
      style: placeAt(0, row.y),
      'data-colour': row.colour,
      'data-subject': row.isSubject,
      'data-pointed': row.isPointed,
      'data-unasked': row.asked === 0n,
    });
    const band = { y: round(-pitch / 2), width: size.width - GAP, height: round(pitch) };
    child(element, 'rect.band', { ...band, x: GAP / 2, rx: 6 });
    child(element, 'text.name', { x: columns.name, 'data-call': row.first.start }, row.name);
    child(element, 'text.count', { x: columns.count }, row.count);
    paintCalls(child(element, 'g.calls', { style: placeAt(columns.bar, 0) }), row, chart);
    paintCell(child(element, 'g.entry', { style: placeAt(columns.memo, 0) }), row, chart);
    if (isMoving && row.isSubject) animateRow(element, row, chart, scene.step, travelMs);
  });
}
