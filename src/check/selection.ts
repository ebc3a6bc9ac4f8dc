// Which kinds of row are moves. One that could be a move is left out only for a reason that the
// text itself gives, never because the list would be right without it.
import { isDirected, linkOf, range, type Pattern } from './pattern.ts';
import { NO_PEG, pegOf, Rhythm } from './pegs.ts';
import type { Fields } from './report.ts';
import { MAX_KINDS, type Kind, type Table } from './table.ts';
import { isNumber } from './tokens.ts';
import { findVariant, lacking, wordingOf, type Variant } from './variants.ts';

const NEARBY_ROWS = 200;

export interface Selection {
  /** By the id of a kind, where its pegs are, if it is a move. */
  readonly fields: (Fields | undefined)[];
  /** The kinds with two pegs, whether taken as moves or not. */
  readonly variants: readonly Variant[];
  /** A heading or a closing line that names the start and the goal. */
  readonly task?: Variant;
  /** Kinds that are no readable move, and yet too like one to pass over. */
  readonly suspects: readonly { readonly kind: Kind; readonly onlyInside: boolean }[];
}

interface Context {
  readonly table: Table;
  readonly pattern: Pattern;
  readonly pegs: readonly number[];
  readonly names: readonly string[];
}

/** How many more moves are in step than out of it, around a row. */
function balance({ table, pegs }: Context, fields: Selection['fields'], middle: number): number {
  const rhythm = new Rhythm();
  const end = Math.min(table.length, middle + NEARBY_ROWS);
  for (let row = Math.max(0, middle - NEARBY_ROWS); row < end; row++) {
    const at = fields[table.kind.at(row)];
    if (at) rhythm.add(pegOf(pegs, table.code(row, at.from)), pegOf(pegs, table.code(row, at.to)));
  }
  return 2 * rhythm.inStep - rhythm.moves;
}

/**
 * The row in which a kind tells of a whole tower, as "Moving 3 disks from A to C" does. It stands
 * outside the moves. If the kind recurs among them, it must speak of more than one disk.
 */
function announcement({ table, pattern }: Context, { kind, fields }: Variant): number | undefined {
  const main = pattern.kind;
  const row = kind.first < main.first ? kind.first : kind.last > main.last ? kind.last : undefined;
  if (row === undefined) return undefined;
  const numbers = range(kind.size)
    .filter((field) => field !== fields.from && field !== fields.to)
    .map((field) => table.code(row, field))
    .filter(isNumber);
  if (numbers.some((number) => number > 1) || main.count === 1) return row;
  const isRare = kind.count === 1 ? numbers.length === 0 : kind.count < Math.log2(main.count + 1);
  return isRare ? row : undefined;
}

/** `told` is the reader's word on a kind, by the line on which it first appears. */
export function selectKinds(context: Context, told: Readonly<Record<number, boolean>>): Selection {
  const { table, pattern, pegs, names } = context;
  const main = pattern.kind;
  const words = wordingOf(table, main);
  const directed = isDirected(linkOf(table, main.first, pattern.fields));
  const others = table.kinds.filter((kind) => kind !== main);
  const isOutside = ({ first, last }: Kind) => last < main.first || first > main.last;
  const otherRows = others.filter((kind) => kind.size > 0 && !isOutside(kind));
  // Such as the towers, drawn after every move.
  const hasCommentary = otherRows.reduce((sum, { count }) => sum + count, 0) >= main.count - 1;

  const couldBeMove = ({ kind, fields, close }: Variant): boolean => {
    const { first, size } = kind;
    const own = wordingOf(table, kind);
    const pegAt = (field: number) => pegOf(pegs, table.code(first, field));
    const namesPegs = pegAt(fields.from) !== NO_PEG && pegAt(fields.to) !== NO_PEG;
    if (!namesPegs && (!close || (isOutside(kind) && lacking(own, words) > 0))) return false;
    if (close || isDirected(linkOf(table, first, fields))) return true;
    const isPlain = own.size === 0 && !/[[|:]/.test(table.textOf(first));
    const followsPrompt =
      !directed &&
      Math.max(fields.from, fields.to) === size - 1 &&
      table.line.at(first) === table.line.at(main.first) - 1 &&
      new Set(
        range(size)
          .map(pegAt)
          .filter((peg) => peg !== NO_PEG),
      ).size < 3;
    if (followsPrompt && !(hasCommentary && kind.count > 1 && main.count > 2)) return true;
    if (hasCommentary && otherRows.length > 0) return isPlain && !directed && size === main.size;
    return size === main.size ? own.size === 0 || !isOutside(kind) : false;
  };

  const variants = others
    .flatMap((kind) => findVariant(table, pattern, kind, { names, words }) ?? [])
    .filter(couldBeMove);
  const fields: Selection['fields'] = [];
  for (const variant of [pattern, ...variants]) fields[variant.kind.id] = variant.fields;

  let task: Variant | undefined;
  const toldOf = ({ first }: Kind) => told[table.line.at(first)];
  for (const variant of variants) {
    const { kind } = variant;
    if (toldOf(kind) === false) fields[kind.id] = undefined;
    const own = wordingOf(table, kind);
    const row = announcement(context, variant);
    const isReworded = lacking(own, words) + lacking(words, own) > 0;
    if (toldOf(kind) !== undefined || row === undefined || !isReworded) continue;
    const without = fields.map((at, id) => (id === kind.id ? undefined : at));
    if (balance(context, without, row) <= balance(context, fields, row)) continue;
    fields[kind.id] = undefined;
    if (kind.count === 1) task ??= variant;
  }

  const suspects = others.flatMap((kind) => {
    const variant = variants.find((found) => found.kind === kind);
    if (toldOf(kind) !== undefined || (variant && !variant.doubled)) return [];
    if (variant || kind.id === MAX_KINDS) return [{ kind, onlyInside: false }];
    if (kind.size === 0) return [];
    const own = wordingOf(table, kind);
    if (lacking(words, own) > 0) return [];
    if (words.size > 1) return kind.size >= main.size - 1 ? [{ kind, onlyInside: false }] : [];
    if (lacking(own, words) > 0 || (hasCommentary && otherRows.length > 0)) return [];
    return [{ kind, onlyInside: kind.size === 1 || kind.first < main.first }];
  });
  return { fields, variants, task, suspects };
}
