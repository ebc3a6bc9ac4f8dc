import { formatCompact } from '../../i18n/numbers.ts';
import type { TraceNode } from '../../trace/nodes.ts';
import type { Branch } from './branch.ts';

const MOVE_WIDTH = 40;
/** The width of a call's label in the tree, at its smallest. */
export const CALL_WIDTH = 68;

/** One place in time: a move, or a call whose moves are not shown. */
export interface Column {
  readonly node: TraceNode;
  /** Whether a call with no sub-calls on show stands directly above. */
  readonly underLeaf: boolean;
}

export function columnsOf(branch: Branch): Column[] {
  if (branch.children.length === 0) return [{ node: branch.node, underLeaf: true }];
  const underLeaf = branch.children.length === 1;
  return branch.children.flatMap((child) =>
    child.type === 'branch' ? columnsOf(child) : { node: child, underLeaf },
  );
}

/** A leaf's label may overhang a neighbouring move or the margin, but not another leaf. */
export function narrowestWidths(columns: readonly Column[], labelled: boolean): number[] {
  return columns.map(({ node, underLeaf }, index) => {
    const own = node.type === 'move' ? MOVE_WIDTH : 52 + 7 * formatCompact(node.moves).length;
    const hemmedIn = [columns[index - 1], columns[index + 1]].some((next) => next?.underLeaf);
    return labelled && underLeaf && hemmedIn ? Math.max(own, CALL_WIDTH + 4) : own;
  });
}

/** The room kept at both ends together, for the labels that overhang there. */
export const marginsFor = (labelled: boolean): number =>
  labelled ? CALL_WIDTH + 4 - MOVE_WIDTH : 0;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
