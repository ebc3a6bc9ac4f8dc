import { check } from '../../problems/hanoi/check/check.ts';
import { decode } from '../../problems/hanoi/check/decode.ts';
import type { CheckOptions, Report } from '../../problems/hanoi/check/report.ts';

export interface Job {
  readonly source: string | Blob;
  readonly options: CheckOptions;
}

async function run({ source, options }: Job): Promise<Report> {
  const text =
    typeof source === 'string' ? source : decode(new Uint8Array(await source.arrayBuffer()));
  return check(text, options);
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  // Reported, the error reaches the page as the worker's `error` event.
  run(data).then((report) => {
    const { from, to, disk, line, offset } = report.moves;
    postMessage(report, { transfer: [from, to, disk, line, offset].map(({ buffer }) => buffer) });
  }, reportError);
});
