// The one shared list above the values left, and the latest printed lines beside them.
import { fill } from '../../i18n/message.ts';
import { covers } from '../../trace/nodes.ts';
import { join } from '../../views/join.ts';
import { clamp, codeWidth, placeAt, round, sizeSvg, type Size } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import type { Scene } from '../../views/scene.ts';
import { chosenAt, completeCalls } from '../backtracking.ts';
import { valuesUpTo, type PermutationsRun } from './problem.ts';

export type Words = typeof import('../../../content/problems/permutations/en.json');

const MARGIN = 6;
const HEADING_HEIGHT = 20;
const LINE_HEIGHT = 19;
const FONT_SIZE = 13;
/** The shelves are at least as wide as their headings. */
const NARROWEST_SHELF = 132;

function layout({ n, k }: PermutationsRun['input'], { width, height }: Size) {
  const paperWidth = Math.max(Math.ceil(codeWidth('0 '.repeat(k), FONT_SIZE)) + 12, 84);
  const gap = clamp(width / 12 - 14, 10, 48);
  const room = width - 2 * MARGIN - gap - paperWidth;
  const pitch = Math.floor(Math.min(room / n, (height - 2 * HEADING_HEIGHT - 18) / 2, 64));
  const shelfWidth = Math.max(n * pitch, NARROWEST_SHELF);
  const between = clamp(height / 6 - 16, 6, 22);
  const shelfHeight = HEADING_HEIGHT + pitch;
  const whole = { width: shelfWidth + gap + paperWidth, height: 2 * shelfHeight + between };
  return {
    pitch,
    /** Where the values left begin, below the list. */
    lower: shelfHeight + between,
    paper: { x: shelfWidth + gap, width: paperWidth, height: whole.height - HEADING_HEIGHT },
    x: (width - whole.width) / 2,
    y: (height - whole.height) * 0.6,
  };
}

type Layout = ReturnType<typeof layout>;

/** A square in the middle of a place on a shelf. */
const square = (pitch: number, inset: number) => {
  const side = pitch - 2 * inset;
  return { x: inset, y: inset, width: side, height: side, rx: round(side / 5) };
};

function drawShelves(parent: Element, scene: Scene<PermutationsRun>, { pitch, lower }: Layout) {
  const { run, snapshot, pointed } = scene;
  const { n, k } = run.input;
  const chosen = chosenAt(snapshot);
  const inset = pitch < 40 ? 4 : 6;
  const at = (index: number, top = 0) => placeAt(index * pitch, top + HEADING_HEIGHT);

  child(parent, 'rect.list', { y: HEADING_HEIGHT, width: k * pitch, height: pitch, rx: 9 });
  // Each open call fills one place of the list.
  const places = valuesUpTo(k).map((_, depth) => ({
    key: String(depth),
    pitch,
    call: snapshot.stack[depth]?.start,
    isRunning: depth === snapshot.stack.length - 1,
    isPointed: depth === pointed?.depth,
  }));
  join(
    child(parent, 'g.places'),
    'rect.slot',
    places,
    (slot, { key, call, isRunning, isPointed }) => {
      patch(slot, {
        ...square(pitch, isRunning || isPointed ? inset - 2.5 : inset + 1),
        style: at(Number(key)),
        'data-call': call,
        'data-running': isRunning,
        'data-pointed': isPointed,
      });
    },
  );
  const homes = valuesUpTo(n).map((value) => ({
    key: String(value),
    style: at(value - 1, lower),
    pitch,
  }));
  join(child(parent, 'g.homes'), 'rect.slot', homes, (slot, { style }) => {
    patch(slot, { ...square(pitch, inset + 1), style });
  });

  const tiles = valuesUpTo(n).map((value) => {
    const place = chosen.indexOf(value);
    const style = place < 0 ? at(value - 1, lower) : at(place);
    return { key: String(value), style, pitch, call: snapshot.stack[place]?.start };
  });
  join(child(parent, 'g.tiles'), 'g.tile', tiles, (tile, { key, style, call }) => {
    patch(tile, { style, 'data-colour': key, 'data-call': call });
    child(tile, 'rect.body', square(pitch, inset));
    const fontSize = Math.max(Math.round(pitch * 0.4), 14);
    child(tile, 'text.number', { x: pitch / 2, y: pitch / 2, 'font-size': fontSize }, key);
  });
}

/** Draws the latest lines, and says how many there are in all. */
function drawPaper(parent: Element, scene: Scene<PermutationsRun>, { paper }: Layout): number {
  const { run, step, pointed, crossed } = scene;
  const { width, height } = paper;
  const printed = completeCalls(run.trace, run.input.k).filter(({ start }) => start < step);
  const lines = printed.slice(-Math.floor((height - 6) / LINE_HEIGHT)).map((node, row) => ({
    key: String(node.start),
    text: node.call.chosen.join(' '),
    style: placeAt(paper.x, HEADING_HEIGHT + 4 + row * LINE_HEIGHT),
    width,
    isNew: crossed ? covers(crossed, node.start) : covers(node, step),
    pointed: pointed && covers(pointed, node.start),
  }));
  child(parent, 'rect.paper', { ...paper, y: HEADING_HEIGHT, rx: 6 });
  join(child(parent, 'g.lines'), 'g.printed', lines, (line, mark) => {
    const { key, style, isNew } = mark;
    patch(line, { style, 'data-call': key, 'data-new': isNew, 'data-pointed': mark.pointed });
    child(line, 'rect.band', { x: 4, width: width - 8, height: LINE_HEIGHT - 1, rx: 4 });
    child(line, 'text.written', { x: 10, y: LINE_HEIGHT / 2, 'font-size': FONT_SIZE }, mark.text);
  });
  return printed.length;
}

export function drawPicking(
  svg: Element,
  scene: Scene<PermutationsRun>,
  size: Size,
  travelMs: number,
  words: Words,
): void {
  const placed = layout(scene.run.input, size);
  const whole = child(svg, 'g.picking', { style: placeAt(placed.x, placed.y) });
  // The headings come first, so that a travelling value passes over them.
  const behind = child(whole, 'g.headings');
  const moving = child(whole, 'g.moving', { style: `--travel:${travelMs}ms` });
  const count = drawPaper(moving, scene, placed);
  drawShelves(moving, scene, placed);

  const { list, left, printed } = words.headings;
  const headings = [
    { key: 'list', x: 0, y: 0, text: list },
    { key: 'left', x: 0, y: placed.lower, text: left },
    { key: 'printed', x: placed.paper.x, y: 0, text: fill(printed, { count }) },
  ];
  join(behind, 'text.heading', headings, (heading, { x, y, text }) => {
    patch(heading, { x: round(x + 3), y: round(y + HEADING_HEIGHT / 2) }, text);
  });
  sizeSvg(svg, size);
  const picked = chosenAt(scene.snapshot).join(', ');
  patch(svg, { 'aria-label': fill(words.state, { picked, count }) });
}
