// The worker's side of a sandbox.
import { fileOf, type Files } from '../toolchain.ts';

/** `idle` follows the start and each job. A worker that answers and is not idle soon is stuck. */
export type Reply<Answer> =
  | { readonly type: 'answer'; readonly answer: Answer }
  | { readonly type: 'idle' }
  | { readonly type: 'crash'; readonly message: string };

type Handler<Request, Answer> = (
  request: Request,
  answer: (answer: Answer) => void,
) => void | Promise<void>;

let given: Files = {};

// The toolchains fetch their own files. Some keep this function from the moment they are imported.
// eslint-disable-next-line @typescript-eslint/require-await -- a missing file must reject, not throw
globalThis.fetch = async (address) => {
  const url = address instanceof Request ? address.url : String(address);
  const name = url.slice(url.lastIndexOf('/') + 1);
  const headers = { 'Content-Type': 'application/wasm' };
  return new Response(fileOf(given, name), { headers });
};

/** Makes this worker answer requests, one at a time, once `start` has set its toolchain up. */
export function serve<Request, Answer>(
  start: (files: Files) => Handler<Request, Answer> | Promise<Handler<Request, Answer>>,
): void {
  onmessage = ({ data, ports: [port] }: MessageEvent<Files>) => {
    if (!port) return;
    const send = (reply: Reply<Answer>) => {
      port.postMessage(reply);
    };
    const attempt = async (work: () => unknown) => {
      try {
        await work();
        send({ type: 'idle' });
      } catch (error) {
        send({ type: 'crash', message: String(error) });
      }
    };
    void attempt(async () => {
      const handle = await start((given = data));
      port.onmessage = ({ data: request }: MessageEvent<Request>) =>
        attempt(() =>
          handle(request, (answer) => {
            send({ type: 'answer', answer });
          }),
        );
    });
  };
}
