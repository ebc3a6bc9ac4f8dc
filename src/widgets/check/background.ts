import type { Report } from '../../problems/hanoi/check/report.ts';
import type { Job } from './worker.ts';

/** Checks texts off the main thread, one at a time. */
export class BackgroundChecker {
  #worker?: Worker;
  #abandon?: () => void;

  /** Resolves to nothing if `cancel` or a later check overtakes it. */
  check(job: Job): Promise<Report | undefined> {
    this.cancel();
    const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      this.#abandon = () => {
        resolve(undefined);
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        this.#abandon = undefined;
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
        this.cancel();
      };
      worker.postMessage(job);
    });
  }

  cancel(): void {
    if (!this.#abandon) return;
    this.#abandon();
    this.#worker?.terminate();
    this.#worker = this.#abandon = undefined;
  }
}
