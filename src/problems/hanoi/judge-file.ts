// The judge's output as a file: any one line of it, or all of it a piece at a time.
import type { Move } from './pegs.ts';
import { judgeLine, judgeOutput, MAX_LISTED_DISKS } from './judge.ts';
import { solveTower } from './puzzles.ts';

export interface JudgeFile {
  readonly lineCount: number;
  /** Whether the moves follow the count. */
  readonly listsMoves: boolean;
  /** A line, counted from 1, without making those before it. The first has no move. */
  lineAt(number: number): { readonly text: string; readonly move?: Move };
}

export function judgeFile(n: number): JudgeFile {
  const { trace } = solveTower(n);
  const listsMoves = n <= MAX_LISTED_DISKS;
  const lineCount = 1 + (listsMoves ? Number(trace.effects) : 0);
  return {
    lineCount,
    listsMoves,
    lineAt(number) {
      if (number < 1 || number > lineCount) {
        throw new RangeError(`No line ${number} in 1 to ${lineCount}`);
      }
      const move = trace.effectAt(BigInt(number - 1))?.effect;
      return { text: move ? judgeLine(move) : String(trace.effects), move };
    },
  };
}

/** The whole text, in pieces of so many lines, with the number of lines made so far. */
export function* judgePieces(n: number, size: number): Generator<{ text: string; lines: number }> {
  let [text, lines] = ['', 0];
  for (const line of judgeOutput(n)) {
    text += `${line}\n`;
    if (++lines % size > 0) continue;
    yield { text, lines };
    text = '';
  }
  if (text) yield { text, lines };
}
