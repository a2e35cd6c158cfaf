// Runs programs as pages of a real browser, found on PATH.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from './browsers.mjs';
import { perform } from './user-input.mjs';

const SETTLE_MS = 450; // a page must be over by then

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.json': 'application/json', '.html': 'text/html', '.css': 'text/css' };

/** The static server that the browser models assume. It sends no header that varies. */
function serveFile(files, target, res) {
  const name = [target, target.split('?')[0]].map((text) => unescape(text)).find((candidate) => Object.hasOwn(files, candidate));
  const text = files[name] ?? '';
  res.sendDate = false;
  res.removeHeader('connection');
  res.writeHead(name ? 200 : 404, { 'content-length': Buffer.byteLength(text), 'content-type': TYPES[extname(name ?? '')] ?? 'text/plain' });
  return res.end(text);
}

function serve({ request, source }, name, res) {
  res.setHeader('cache-control', 'no-store');
  if (name) return serveFile(request.files ?? {}, name, res);
  res.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  const capture = "window.__lines=[];console.log=(...a)=>{__lines.push(a.map(String).join(' '))}";
  const program = `${request.html ?? ''}<script${request.module ? ' type="module"' : ''}>${source}</script>`;
  // A whole page's own doctype and opening tags merge into those that the first script implies.
  if (/^<!doctype/i.test(program)) return res.end(`<!doctype html><script>${capture};document.currentScript.remove()</script>${program}`);
  return res.end(`<!doctype html><head><link rel="icon" href="data:,"><script>${capture}</script></head><body>${program}</body>`);
}

/** `width` is how many programs may run at once. */
export async function openBrowser(model) {
  let current;
  const server = createServer((req, res) => serve(current, req.url.slice(1), res)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await launchBrowser(model);
  const page = await browser.newPage();

  async function run(program) {
    current = program;
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const start = Date.now();
    for (const event of program.request.events ?? []) {
      await sleep(Math.max(0, event.at - (Date.now() - start)));
      await perform(page, event);
    }
    await sleep(SETTLE_MS);
    return { output: await page.evaluate('__lines'), exitCode: null };
  }

  // A browser that has just started stalls, so let it run a throwaway page first.
  for (let i = 0; i < 3; i++) await run({ request: {}, source: 'fetch("warm-up"); requestAnimationFrame(() => {});' });
  return { width: 1, run, close: () => browser.close().then(() => server.close()) };
}
