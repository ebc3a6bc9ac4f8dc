import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, get as download } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { copyCommand, startServer } from '../scripts/server.ts';

const packed = gzipSync('a toolchain');
const LONG_TEXT = 'p { margin: 0 }\n'.repeat(200);
const SITE = {
  'build.json': '{"base":"/course/"}',
  'index.html': 'home',
  '404.html': 'not found',
  'en/explore/index.html': 'explorer',
  '_astro/page.12345678.js': '',
  '_astro/long.12345678.css': LONG_TEXT,
  'sw.js': '',
  'engine.wasm': '\0asm',
  'toolchains/engine.wasm.1.gzip': packed,
};

/** The command, beside a small site in place of the real one. */
function install(files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(test.info().outputPath('dist'), name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return copyCommand(test.info().outputPath());
}

const run = (command, args, LANG = 'en_GB.UTF-8') =>
  spawnSync(process.execPath, [command, ...args], {
    env: { ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG },
    encoding: 'utf8',
    timeout: 20_000,
  });
const refusal = (status, message) => ({
  status,
  stdout: '',
  stderr: expect.stringContaining(message),
});

let command, server;
const get = (path, options) => fetch(new URL(path, server.url), { redirect: 'manual', ...options });

test.beforeEach(async () => {
  command = install(SITE);
  server = await startServer(command);
});
test.afterEach(() => server.stop());

test('serve puts the site on loopback, under the base path that it was built for', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/course\/$/);
  expect(await (await get('en/explore/?n=3')).text()).toBe('explorer');
  for (const [from, to] of [
    ['/', '/course/'],
    ['/course', '/course/'],
    ['en/explore?n=3', '/course/en/explore/?n=3'],
  ]) {
    expect((await get(from)).headers.get('location')).toBe(to);
  }
  for (const path of ['nowhere/', '/en/explore/', '%zz', '..%2fpackage.json']) {
    const response = await get(path);
    expect([response.status, await response.text()], path).toEqual([404, 'not found']);
  }
  expect((await get('', { method: 'POST' })).status).toBe(405);
  expect(await (await get('', { headers: { range: 'bytes=3-1' } })).text()).toBe('home');
});

test('serve compresses text for a browser that accepts that', async () => {
  for (const [accepted, encoding] of [
    ['gzip, br', 'gzip'],
    ['identity', null],
  ]) {
    const headers = { 'accept-encoding': accepted };
    const response = await get('_astro/long.12345678.css', { headers });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(await response.text()).toBe(LONG_TEXT);
  }
});

test('serve gives each kind of file its headers', async () => {
  const headers = async (path) => Object.fromEntries((await get(path)).headers);
  expect(await headers('engine.wasm')).toMatchObject({ 'content-type': 'application/wasm' });
  expect(await headers('sw.js')).toMatchObject({ 'cache-control': 'no-cache' });
  expect(await headers('_astro/page.12345678.js')).toMatchObject({
    'content-type': 'text/javascript',
    'cache-control': expect.stringContaining('immutable'),
    'access-control-allow-origin': '*',
  });
  const toolchain = await get('toolchains/engine.wasm.1.gzip');
  expect(toolchain.headers.get('content-type')).toBe('application/gzip');
  expect(Buffer.from(await toolchain.arrayBuffer())).toEqual(packed);
});

test('serve closes the file of a cancelled download, compressed or not', async () => {
  const descriptors = `/proc/${server.pid}/fd`;
  test.skip(!existsSync(descriptors), 'This system does not list the files of a process.');
  // More than the sockets between the two can hold.
  const large = randomBytes(2 ** 24);
  install({ 'large.gzip': large, 'large.js': large });
  await (await get('')).text();
  const before = readdirSync(descriptors).length;
  for (let count = 0; count < 20; count++) {
    const address = new URL(count % 2 ? 'large.js' : 'large.gzip', server.url);
    const request = download(address, { headers: { 'accept-encoding': 'gzip' } });
    await once(request, 'response');
    request.destroy();
  }
  await expect.poll(() => readdirSync(descriptors).length).toBeLessThanOrEqual(before);
  expect(large.equals(await (await get('large.gzip')).bytes())).toBe(true);
});

test('serve outlives a file that it cannot open', async () => {
  test.skip(process.platform !== 'linux', 'A socket stands in for the file.');
  // Unlike a file without permissions, a socket cannot be opened even by root.
  const socket = createServer().listen(join(tmpdir(), `hanoi-${server.pid}.socket`));
  await once(socket, 'listening');
  symlinkSync(socket.address(), test.info().outputPath('dist/closed.js'));
  await expect(get('closed.js')).rejects.toThrow();
  socket.close();
  expect(await (await get('')).text()).toBe('home');
});

test('serve says why it cannot start, in the language of the terminal', () => {
  const { port } = new URL(server.url);
  expect(run(command, ['serve', '--port', port])).toMatchObject(
    refusal(1, `Port ${port} is already in use`),
  );
  expect(run(command, ['--port', port], 'ko')).toMatchObject(refusal(1, `${port}번 포트는 이미`));
  for (const bad of ['65536', '-1', 'abc', '']) {
    expect(run(command, ['--port', bad])).toMatchObject(refusal(2, `0 to 65535, not "${bad}"`));
  }
  expect(run(command, ['--host', ''])).toMatchObject(refusal(2, '"--host" needs a value'));
  expect(run(command, ['8080'])).toMatchObject(refusal(2, 'no command "8080"'));

  const unbuilt = copyCommand(test.info().outputPath('unbuilt'));
  expect(run(unbuilt, [])).toMatchObject(refusal(1, 'npm run build'));
  expect(run(unbuilt, [], 'ko')).toMatchObject(refusal(1, '빌드된 사이트가 없습니다'));
});
