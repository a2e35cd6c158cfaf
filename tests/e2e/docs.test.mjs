// Runs the docs' examples that use curl or tickd. A json or text block shows what the example before it prints.
// There, … stands for any characters in a string, and "…" for any items of an array.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { startDaemon, TICKD } from './daemon.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PAGES = ['README.md', 'docs/api.md', 'docs/exploring.md', 'docs/ci.md', 'docs/trace.md'];
const ANY = '…';

function blocksOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map((match) => (
    { language: match[1], code: match[2], line: text.slice(0, match.index).split('\n').length }));
}

const isExample = (block) => block?.language === 'sh' && /^ *(curl|(build\/)?tickd(?! serve)) /m.test(block.code);
const isAnswer = (block) => ['json', 'text'].includes(block?.language);

/** A folder with the files that the examples name. */
function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tickd-docs-'));
  for (const name of ['build', 'test/orders']) mkdirSync(join(folder, name), { recursive: true });
  symlinkSync(TICKD, join(folder, 'build/tickd'));
  symlinkSync(join(ROOT, 'examples'), join(folder, 'examples'));
  writeFileSync(join(folder, 'test/orders/timer.js'), blocksOf('docs/ci.md').find(({ language }) => language === 'js').code);
  writeFileSync(join(folder, 'new.js'), 'console.log(1);\n');
  writeFileSync(join(folder, '.curlrc'), 'silent\nshow-error\nfail-with-body\n');
  return folder;
}

function fitsText(text, shown) {
  const parts = shown.split(ANY).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's').test(text);
}

function abridgeItems(items, shown) {
  const rest = [...items];
  const abridged = shown.flatMap((item, index) => {
    if (item !== ANY) return rest.splice(0, 1).map((first) => abridge(first, item));
    const next = shown[index + 1];
    while (rest.length && !isDeepStrictEqual(abridge(rest[0], next), next)) rest.shift();
    return [ANY];
  });
  return [...abridged, ...rest];
}

/** The value, with the same parts left out as in `shown`. */
function abridge(value, shown) {
  if (typeof value === 'string' && typeof shown === 'string') return fitsText(value, shown) ? shown : value;
  if (Array.isArray(value)) return Array.isArray(shown) ? abridgeItems(value, shown) : value;
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, abridge(member, shown?.[key])]));
}

const daemon = await startDaemon(['--cpu-ms', '20000']);
const folder = makeFolder();
after(() => {
  rmSync(folder, { recursive: true });
  return daemon.stop();
});

function runExample({ code }, answer) {
  const script = code.replaceAll('localhost:8080', daemon.url.replace('http://', ''));
  const env = { ...process.env, PATH: `${folder}/build:${process.env.PATH}`, CURL_HOME: folder, TICKD_URL: daemon.url, no_proxy: '*' };
  const options = { cwd: folder, env, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync('bash', ['-eo', 'pipefail', '-c', script], options);
  if (!answer) return assert.equal(status, 0, stdout + stderr);
  // A shown answer may be a problem (curl's 22) or a difference (tickd's 1).
  assert.ok([0, 1, 22].includes(status), stderr);
  const parse = answer.language === 'json' ? JSON.parse : String;
  const shown = parse(answer.code);
  return assert.deepEqual(abridge(parse(stdout), shown), shown);
}

test('an abridged answer hides only what it leaves out', () => {
  const value = { token: '1.abc', items: [1, 2, 3] };
  const fits = (shown) => isDeepStrictEqual(abridge(value, shown), shown);
  assert.ok(fits({ token: '1.…', items: [ANY, 2, ANY] }));
  assert.ok(!fits({ token: '2.…', items: [ANY] }));
  assert.ok(!fits({ items: [ANY] }));
  for (const items of [[1, 2], [ANY, 2], [2, ANY], [ANY, 4, ANY]]) assert.ok(!fits({ token: ANY, items }), `${items}`);
});

for (const page of PAGES) {
  describe(page, () => {
    const blocks = blocksOf(page);
    test('has examples, and shows no answer without one', () => {
      assert.ok(blocks.some(isExample));
      assert.deepEqual(blocks.filter((block, index) => isAnswer(block) && !isExample(blocks[index - 1])), []);
    });
    for (const [index, block] of blocks.entries()) {
      const next = blocks[index + 1];
      if (isExample(block)) test(`the example at line ${block.line}`, () => runExample(block, isAnswer(next) && next));
    }
  });
}
