import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseInRange } from '../i18n/numbers.ts';
import { readArguments } from './arguments.ts';
import { CommandError, errorCode, say, UsageError } from './messages.ts';
import { readSite, siteListener } from './site.ts';
import { printLines } from './streams.ts';

/** The command is bundled into `bin/`, which stands beside `dist/`. */
const FOLDER = fileURLToPath(new URL('../dist', import.meta.url));
const LISTEN_FAULTS: Partial<Record<string, Parameters<typeof say>[0]>> = {
  EADDRINUSE: 'portTaken',
  EACCES: 'portDenied',
};

/** A wildcard is no address that a browser can open, so it stands for the machine's own. */
function hostNames(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

export async function serveCommand(args: string[]): Promise<void> {
  const { positional, values } = readArguments(args, ['port', 'host']);
  if (positional !== undefined) throw new UsageError('extraArgument', { value: positional });
  const { port: portText = '4321', host: hostText = '127.0.0.1' } = values;
  const port = parseInRange(portText, 0, 65535);
  if (port === undefined) throw new UsageError('badPort', { value: portText });
  const host = hostText.trim().replace(/^\[(.*)\]$/, '$1');
  // Node takes an empty host to mean every network.
  if (!host || host.startsWith('-')) throw new UsageError('missingValue', { value: '--host' });

  const site = readSite(FOLDER);
  if (!site) throw new CommandError('noBuild', { folder: FOLDER });
  const server = createServer(siteListener(site)).listen(Number(port), host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const code = errorCode(error);
    throw new CommandError(LISTEN_FAULTS[code] ?? 'badHost', { port: String(port), host, code });
  }
  const bound = (server.address() as AddressInfo).port;
  const addresses = hostNames(host).map((name) => `http://${name}:${bound}${site.base}`);
  try {
    await printLines([say('serving', { address: addresses.join('\n  ') })]);
  } catch (error) {
    server.close();
    throw error;
  }
}
