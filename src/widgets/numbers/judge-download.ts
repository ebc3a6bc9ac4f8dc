import { judgePieces } from '../../problems/hanoi/judge-file.ts';
import { download } from '../base/download.ts';

/** Few enough to be made within a frame or two. */
const LINES_PER_PIECE = 8192;

/** A timer would do, but is slowed to one a second once the reader turns to another tab. */
const letPageRespond = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Makes the judge's output for `n` disks without holding up the page, and saves it. */
export async function downloadOutput(n: number, report: (lines: number) => void): Promise<File> {
  const pieces = [];
  for (const { text, lines } of judgePieces(n, LINES_PER_PIECE)) {
    pieces.push(new Blob([text]));
    report(lines);
    await letPageRespond();
  }
  const file = new File(pieces, `hanoi-${n}.txt`, { type: 'text/plain' });
  download(file, file.name);
  return file;
}
