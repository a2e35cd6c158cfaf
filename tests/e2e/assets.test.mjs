// The files that the daemon serves from its own executable.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startDaemon } from './daemon.mjs';

const { url, stop } = await startDaemon();
after(stop);

const EDITOR = `${url}/playground/vendor/codemirror.js`;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const list = (path) => readdirSync(new URL(`../../${path}`, import.meta.url));

test('the examples are served by name, byte for byte', async () => {
  const served = await (await fetch(`${url}/playground/examples.json`)).json();
  assert.deepEqual(served, Object.fromEntries(list('examples').map((name) => [name, read(`examples/${name}`)])));
});

test('each file of the playground is served as it is, with its type', async () => {
  const types = { html: 'text/html; charset=utf-8', css: 'text/css; charset=utf-8', js: 'text/javascript; charset=utf-8', svg: 'image/svg+xml' };
  const names = list('server/playground').filter((name) => !/\.d\.ts$|^tsconfig\.json$|^[^.]+$/.test(name));
  assert.ok(names.includes('index.html'));
  for (const name of names) {
    const response = await fetch(name === 'index.html' ? url : `${url}/playground/${name}`);
    assert.equal(response.headers.get('content-type'), types[name.split('.').at(-1)], name);
    assert.equal(await response.text(), read(`server/playground/${name}`), name);
  }
});

test('a file comes with its type and a strict policy', async () => {
  const response = await fetch(EDITOR);
  assert.match(await response.text(), /CodeMirror, copyright/);
  assert.equal(response.headers.get('content-type'), 'text/javascript; charset=utf-8');
  assert.equal(response.headers.get('x-content-type-options'), 'nosniff');
  assert.equal(response.headers.get('referrer-policy'), 'no-referrer');
  assert.match(response.headers.get('content-security-policy'), /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(response.headers.get('content-security-policy'), /unsafe|\*/);
});

test('a file is sent again only to a client that has another version', async () => {
  const etagOf = async (address) => (await fetch(address, { method: 'HEAD' })).headers.get('etag');
  const [own, other] = [await etagOf(EDITOR), await etagOf(`${url}/playground/vendor/xml.js`)];
  for (const [known, status] of [[own, 304], [`${other}, W/${own}`, 304], ['*', 304], [other, 200]]) {
    const response = await fetch(EDITOR, { headers: { 'if-none-match': known } });
    assert.deepEqual([response.status, (await response.text()) === ''], [status, status === 304], known);
  }
});

test('only embedded files are served, and only to GET and HEAD', async () => {
  for (const path of ['tsconfig.json', '', 'vendor/', '..%2fmain.c']) {
    assert.equal((await fetch(`${url}/playground/${path}`)).status, 404, path);
  }
  const response = await fetch(EDITOR, { method: 'POST' });
  assert.deepEqual([response.status, response.headers.get('allow')], [405, 'GET, HEAD']);
});
