// The page's side of worker.ts.
import type { CheckOptions, Report } from '../../problems/hanoi/check/report.ts';
import type { Job, Packed } from '../recording.ts';
import type { Analysis } from './analyse.ts';
import type { Question } from './worker.ts';

let worker: Worker | undefined;

/** One question at a time. */
function ask<Answer>(question: Question, signal: AbortSignal): Promise<Answer> {
  signal.throwIfAborted();
  const asked = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
  }));
  return new Promise((resolve, reject) => {
    const fail = (event: Event) => {
      signal.removeEventListener('abort', fail);
      asked.terminate();
      worker = undefined;
      reject(new Error(event instanceof ErrorEvent ? event.message : event.type));
    };
    signal.addEventListener('abort', fail);
    asked.onerror = fail;
    asked.onmessage = ({ data }: MessageEvent<Answer>) => {
      signal.removeEventListener('abort', fail);
      resolve(data);
    };
    asked.postMessage(question);
  });
}

export const analyseRun = (
  packed: Packed,
  program: Pick<Job, 'source' | 'stdin'>,
  signal: AbortSignal,
) => ask<Analysis>({ packed, program }, signal);

export const checkOutput = (output: string, options: CheckOptions, signal: AbortSignal) =>
  ask<Report>({ output, options }, signal);
