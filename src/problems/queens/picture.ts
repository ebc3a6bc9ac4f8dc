// The chessboard as the search has it, and beside it the solutions found so far.
import { fill } from '../../i18n/message.ts';
import { childrenOf, covers, isCall } from '../../trace/nodes.ts';
import { join } from '../../views/join.ts';
import { clamp, placeAt, round, sizeSvg, type Size } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import type { Scene } from '../../views/scene.ts';
import { chosenAt, completeCalls } from '../backtracking.ts';
import './picture.css';
import { isAttacked, type QueensRun } from './problem.ts';

export type Words = typeof import('../../../content/problems/queens/en.json');

/** Shapes are drawn for a square of this side, around its middle. */
const UNIT = 20;
const pearl = (x: number, y: number) => `M${x},${y}a1.3,1.3 0 1 1 .01,0z`;
const QUEEN = `M-4.6,4L-6.6,-3.4L-2.6,.2L0,-5.2L2.6,.2L6.6,-3.4L4.6,4zM-5,5.6h10v1.8h-10z${pearl(-6.8, -3.2)}${pearl(0, -5.2)}${pearl(6.8, -3.2)}`;
const CROSS = 'M-3,-3l6,6m0,-6l-6,6';

/** The room for the numbers of the rows and columns. */
const RULER = 16;
const MARGIN = 4;
/** A tall panel has its title at the top left. */
const TITLE = { height: 22, from: 160 };
const HEADING_WIDTH = 112;
const SPACE = 8;
const MOST_SOLUTIONS = 24;

function layout(n: number, { width, height }: Size) {
  const top = (height < TITLE.from ? 0 : TITLE.height) + RULER;
  const gap = clamp(width / 12 - 12, 12, 36);
  const free = width - 2 * MARGIN - RULER - gap;
  const cell = Math.min((height - top - MARGIN) / n, (free - HEADING_WIDTH) / n, 52);
  const side = cell * n;
  const small = Math.floor(clamp(side * 0.4, 40, n > 5 ? 56 : 80));
  const across = clamp(Math.floor((free - side + SPACE) / (small + SPACE)), 1, n > 5 ? 8 : 2);
  const down = Math.max(Math.floor((side + SPACE) / (small + SPACE)), 1);
  const shelfWidth = Math.max(across * (small + SPACE) - SPACE, HEADING_WIDTH);
  return {
    cell,
    side,
    shelf: { x: side + gap, small, across, most: Math.min(across * down, MOST_SOLUTIONS) },
    x: (width + RULER - side - gap - shelfWidth) / 2,
    y: top + (height - top - MARGIN - side) / 2,
  };
}

type Layout = ReturnType<typeof layout>;

const squaresOf = (n: number) =>
  Array.from({ length: n * n }, (_, at) => ({ row: Math.floor(at / n), column: at % n }));

/** The dark squares of a board whose squares have a side of 1. */
const darkSquares = (n: number) =>
  squaresOf(n)
    .flatMap(({ row, column }) => ((row + column) % 2 ? `M${column},${row}h1v1h-1z` : []))
    .join('');

function drawChequers(parent: Element, n: number, side: number): void {
  child(parent, 'rect.light', { width: round(side), height: round(side) });
  child(parent, 'path.dark', { d: darkSquares(n), transform: `scale(${side / n})` });
}

function drawSquares(board: Element, scene: Scene<QueensRun>, cell: number): void {
  const { run, step, snapshot, pointed } = scene;
  const queens = chosenAt(snapshot);
  // The square on which a queen stands, or stood, leads to the call that was made with it there.
  const calls = snapshot.stack.map((open) => childrenOf(open).filter(isCall));
  const squares = squaresOf(run.input.n).map(({ row, column }) => {
    const made = calls[row]?.find(({ call }) => call.chosen[row] === column);
    const states = {
      queen: queens[row] === column,
      tried: made && made.end < step,
      attacked: row >= calls.length - 1 && isAttacked(queens, row, column),
    };
    return {
      key: `${row} ${column}`,
      style: placeAt((column + 0.5) * cell, (row + 0.5) * cell, cell / UNIT),
      state: Object.entries(states).find(([, holds]) => holds)?.[0],
      call: made && made.start - 1n <= step ? made.start : undefined,
      pointed: pointed?.call.chosen[row] === column,
    };
  });
  join(child(board, 'g.squares'), 'g.square', squares, (square, mark) => {
    const { style, state, call } = mark;
    patch(square, { style, 'data-state': state, 'data-call': call, 'data-pointed': mark.pointed });
    child(square, 'rect.tint', { x: -UNIT / 2, y: -UNIT / 2, width: UNIT, height: UNIT });
    child(square, 'path.cross', { d: CROSS });
    child(square, 'path.trace', { d: QUEEN });
    child(square, 'path.queen', { d: QUEEN });
  });
}

function drawBoard(board: Element, scene: Scene<QueensRun>, { cell, side }: Layout): void {
  const { n } = scene.run.input;
  const running = scene.crossed?.parent ?? scene.snapshot.stack.at(-1);
  drawChequers(board, n, side);
  drawSquares(board, scene, cell);

  const numbers = [...Array(n).keys()].flatMap((index) => {
    const [along, beside] = [round((index + 0.5) * cell), -RULER / 2 - 1];
    return [
      { key: `row ${index}`, index, x: beside, y: along, isRunning: index === running?.depth },
      { key: `column ${index}`, index, x: along, y: beside, isRunning: false },
    ];
  });
  join(child(board, 'g.rulers'), 'text.ruler', numbers, (number, { index, x, y, isRunning }) => {
    patch(number, { x, y, 'data-running': isRunning }, index);
  });

  // The frame is round the running call's row. At row n none is left, and it takes in the board.
  const isSolved = running?.depth === n;
  const isDeadEnd = running?.outline.entries.length === 0;
  child(board, 'rect.row', {
    width: round(side),
    height: round(isSolved ? side : cell),
    rx: 2,
    style: placeAt(0, isSolved ? 0 : (running?.depth ?? 0) * cell),
    'data-tone': isSolved ? 'last' : isDeadEnd && 'fault',
    'data-idle': !running,
  });
}

/** Draws the latest solutions, and says how many there are in all. */
function drawSolutions(parent: Element, scene: Scene<QueensRun>, { shelf }: Layout): number {
  const { run, step, pointed } = scene;
  const { n } = run.input;
  const { small, across, most } = shelf;
  const found = completeCalls(run.trace, n).filter(({ start }) => start <= step);
  const marks = found.slice(-most).map((node, at) => ({
    key: String(node.start),
    dots: node.call.chosen.map((column, row) => `M${column + 0.5},${row + 0.5}h0`).join(''),
    small,
    style: placeAt((at % across) * (small + SPACE), Math.floor(at / across) * (small + SPACE)),
    isNew: covers(node, step),
    pointed: pointed && covers(pointed, node.start),
  }));
  join(child(parent, 'g.solutions'), 'g.solution', marks, (solution, mark) => {
    const { key, style, isNew } = mark;
    patch(solution, { style, 'data-call': key, 'data-new': isNew, 'data-pointed': mark.pointed });
    drawChequers(solution, n, small);
    child(solution, 'path.dots', { d: mark.dots, transform: `scale(${small / n})` });
  });
  return found.length;
}

export function drawQueens(
  svg: Element,
  scene: Scene<QueensRun>,
  size: Size,
  travelMs: number,
  words: Words,
): void {
  const { n } = scene.run.input;
  const placed = layout(n, size);
  const whole = child(svg, 'g.search', { style: `--travel:${travelMs}ms` });
  drawBoard(child(whole, 'g.chessboard', { style: placeAt(placed.x, placed.y) }), scene, placed);
  const shelf = child(whole, 'g.shelf', { style: placeAt(placed.x + placed.shelf.x, placed.y) });
  const count = drawSolutions(shelf, scene, placed);
  child(shelf, 'text.heading', { y: -RULER / 2 - 1 }, fill(words.found, { count }));
  sizeSvg(svg, size);
  const columns = chosenAt(scene.snapshot).join(', ');
  const state = columns ? words.board : words.emptyBoard;
  patch(svg, { 'aria-label': fill(state, { n, columns, count }) });
}
