import { formatCompact } from '../../i18n/numbers.ts';
import { covers, type TraceNode } from '../../trace/nodes.ts';
import { effectLabelOf, labelOf, perView } from '../labels.ts';
import { codeWidth, textWidth } from '../measure.ts';
import type { Scene } from '../scene.ts';
import { countEffects } from '../words.ts';
import type { Branch, Gap } from './branch.ts';

const BADGED_EFFECT_WIDTH = 40;
const EMPTY_WIDTH = 36;
export const NARROWEST = 28;
/** The space beside the text of a written cell. */
export const CELL_PADDING = 14;
/** No written cell asks for more than this share of the width. Its text is then cut. */
const WIDEST_SHARE = 1 / 5;
/** The least space between two labels. */
const LABEL_SPACE = 4;
/** How far a label may reach over a neighbouring effect's column, or into the margin. */
const OVERHANG = 16;

/** One place in time: an effect, a call whose effects are not shown, or a gap. */
export interface Column {
  readonly node: TraceNode | Gap;
  /** At its narrowest. */
  width: number;
}

/** `… 19,980` */
export const gapText = ({ count }: Gap): string => `… ${formatCompact(BigInt(count))}`;
export const gapWidth = (gap: Gap): number => Math.ceil(textWidth(gapText(gap), 13)) + 16;

/** The room that a column's own cell takes in the strip. */
function measureCell(scene: Scene, node: TraceNode | Gap): number {
  if (node.type === 'effect') {
    const { badge, text } = effectLabelOf(scene, node);
    if (badge !== undefined) return BADGED_EFFECT_WIDTH;
    return Math.max(NARROWEST, Math.ceil(codeWidth(text, 12)) + CELL_PADDING);
  }
  if (node.effects === 0n) return EMPTY_WIDTH;
  const words =
    Math.ceil(textWidth(countEffects(node, scene.words.effects), 12)) +
    (node.type === 'gap' ? 16 : 8);
  return Math.max(words, 52 + 7 * formatCompact(node.effects).length);
}

const cellWidths = perView<number>();

/** Equal calls share their outline and its entries, so each of those is measured once. */
function cellWidth(scene: Scene, node: TraceNode | Gap): number {
  const entry = node.type === 'gap' ? undefined : node.parent?.outline.entries[node.index];
  return cellWidths(scene, entry ?? node, () => measureCell(scene, node));
}

/** The columns under a branch, each wide enough for its cell and, with a tree, the labels above. */
export function columnsOf(scene: Scene, top: Branch, labelled: boolean, width: number): Column[] {
  const widestEffect = Math.max(width * WIDEST_SHARE, BADGED_EFFECT_WIDTH);
  const columns: Column[] = [];
  const spans: { branch: Branch; from: number; to: number }[] = [];
  function visit(item: Branch['children'][number]): void {
    if (item.type !== 'branch') {
      const cell = cellWidth(scene, item);
      const label = labelled && item.type === 'gap' ? gapWidth(item) + LABEL_SPACE : 0;
      const width = item.type === 'gap' ? Math.max(cell, label) : Math.min(cell, widestEffect);
      columns.push({ node: item, width });
      return;
    }
    const from = columns.length;
    if (item.children.length > 0) item.children.forEach(visit);
    else columns.push({ node: item.node, width: cellWidth(scene, item.node) });
    if (labelled) spans.push({ branch: item, from, to: columns.length });
  }
  visit(top);

  // Inner calls come first, so an outer one adds only what is still missing.
  for (const { branch, from, to } of spans) {
    // Nothing stands in the same row above the effect of an outer call.
    const isFree = (next?: Column) =>
      !next || (next.node.type === 'effect' && covers(next.node.parent, branch.node.start));
    const overhang = isFree(columns[from - 1]) && isFree(columns[to]) ? 2 * OVERHANG : 0;
    const own = columns.slice(from, to);
    const needed = labelOf(scene, branch.node).width + LABEL_SPACE - overhang;
    const missing = needed - sum(own.map(({ width }) => width));
    if (missing > 0) for (const column of own) column.width += missing / own.length;
  }
  return columns;
}

/** The room kept at both ends together, for the labels that overhang there. */
export const marginsFor = (labelled: boolean): number => (labelled ? 2 * OVERHANG : 0);

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
