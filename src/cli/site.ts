import compression from '@polka/compression';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import sirv from 'sirv';

export interface Site {
  readonly folder: string;
  /** The path that the site was built for, percent-encoded, with a slash at each end. */
  readonly base: string;
}

/** Undefined unless the folder holds a finished build: `build.json` is the last file written. */
export function readSite(folder: string): Site | undefined {
  try {
    const { base } = JSON.parse(readFileSync(join(folder, 'build.json'), 'utf8')) as Partial<Site>;
    return base ? { folder, base } : undefined;
  } catch {
    return undefined;
  }
}

function setHeaders(response: ServerResponse, path: string): void {
  if (path.startsWith('/_astro/')) {
    response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
  }
  // The lab inflates these itself, so they get no Content-Encoding.
  if (path.endsWith('.gzip')) response.setHeader('Content-Type', 'application/gzip');
}

/**
 * sirv pipes a file and forgets it: a cancelled download would keep the file open for good, and a
 * file that cannot be read would end the process.
 */
function watchPipedFile(request: IncomingMessage, response: ServerResponse): void {
  response.on('pipe', (file) => {
    request.on('close', () => file.destroy());
    file.on('error', () => response.destroy());
  });
}

/** Answers as a static host does: below the base path, with a slash after a folder, or with 404. */
export function siteListener({ folder, base }: Site): RequestListener {
  // In `dev` mode sirv looks at the disk for each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const compress = compression();

  return (request, response) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const inside = posix.normalize(`/${path.slice(base.length)}`);
    const redirect = (to: string) => response.writeHead(302, { Location: to + query }).end();
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
      readFile(join(folder, '404.html')).then(
        (page) => response.end(page),
        () => response.end(),
      );
    };
    // A sandboxed embed has no origin, and so asks for its scripts and fonts as a stranger.
    response.setHeader('Access-Control-Allow-Origin', '*');

    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!path.startsWith(base)) {
      if (path === '/' || `${path}/` === base) redirect(base);
      else notFound();
    } else if (!inside.endsWith('/') && existsSync(join(folder, inside, 'index.html'))) {
      redirect(`${posix.join(base, inside)}/`);
    } else {
      // sirv throws on a backward range, and the site has no use for ranges.
      delete request.headers.range;
      request.url = inside;
      response.setHeader('Vary', 'Accept-Encoding');
      watchPipedFile(request, response);
      compress(request, response);
      files(request, response, notFound);
    }
  };
}
