// What the pages and the service worker agree on.

export const WORKER_FILE = 'sw.js';

/**
 * A page sends one of these with a port, and gets back true or false.
 * - `verify`: is every file saved? The worker first fetches any that have gone.
 * - `take-over`: will the waiting release start now? Not while another page is open.
 */
export type Question = 'verify' | 'take-over';

export function ask(worker: ServiceWorker, question: Question): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      resolve(data === true);
    };
  });
}
