import { largestDisk, type Call, type Move, type Peg } from './events.ts';

/** A position: the disks on each peg, bottom first. */
export type Pegs = readonly (readonly number[])[];

export const pegName = (peg: Peg): string => String.fromCharCode(65 + peg);

/** The peg that a letter names, in either case, if the board has it. */
export function parsePeg(text: string, pegCount = 3): Peg | undefined {
  const letter = text.normalize('NFKC').trim().toUpperCase();
  const peg = letter.charCodeAt(0) - 65;
  return letter.length === 1 && peg >= 0 && peg < pegCount ? peg : undefined;
}

/** The legal position in which disk `d` stands on `pegOfDisk[d - 1]`. */
export function stackDisks(pegOfDisk: readonly Peg[], pegCount: number): Pegs {
  const pegs = Array.from({ length: pegCount }, (): number[] => []);
  pegOfDisk.forEach((peg, index) => pegs[peg]?.unshift(index + 1));
  return pegs;
}

export const pegCountOf = (call: Call): number => (call.via2 === undefined ? 3 : 4);

/** The position that an outermost call starts from: one tower on its `from` peg. */
export function towerFor(call: Call): Pegs {
  return stackDisks(Array<Peg>(largestDisk(call)).fill(call.from), pegCountOf(call));
}

/** Carries a disk across, even onto a smaller one. A disk that is not on top stays where it is. */
export function applyMove(pegs: Pegs, { disk, from, to }: Move): Pegs {
  if (pegs[from]?.at(-1) !== disk || from === to || !pegs[to]) return pegs;
  return pegs.map((disks, peg) => {
    if (peg === from) return disks.slice(0, -1);
    return peg === to ? [...disks, disk] : disks;
  });
}

/** As in `data-pegs`: `2,1||4,3`. */
export const formatPegs = (pegs: Pegs): string => pegs.map((disks) => disks.join()).join('|');
