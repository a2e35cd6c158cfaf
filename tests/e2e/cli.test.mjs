import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { TICKD } from './daemon.mjs';

const root = mkdtempSync(join(tmpdir(), 'tickd-cli-'));
after(() => rmSync(root, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const tickd = (args, options) => spawnSync(TICKD, args, { encoding: 'utf8', cwd: root, ...options });

function printed(args, options) {
  const { status, stdout, stderr } = tickd(['run', '--format', 'plain', ...args], options);
  assert.equal(status, 0, stderr);
  return stdout.split('\n').slice(0, -1);
}

const TWO_TIMERS = `for (const n of [1, 2])
  setTimeout(() => { console.log('t' + n); Promise.resolve().then(() => console.log('p' + n)); });`;
const TICK_OR_PROMISE = `process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));`;

test('runs a file or standard input under the chosen model', () => {
  const cwd = folderWith({ 'a.js': TWO_TIMERS });
  assert.deepEqual(printed(['a.js', '--model', 'node10'], { cwd }), ['t1', 't2', 'p1', 'p2']);
  assert.deepEqual(printed(['-'], { input: TWO_TIMERS }), ['t1', 'p1', 't2', 'p2']);
});

test('runs a page with the scripts that it names', () => {
  const cwd = folderWith({
    'index.html': '\ufeff<!doctype html><script type="module" src="/js/app.js"></script><script src=main.js></script>',
    'main.js': 'console.log(document.body)',
    'js/app.js': 'import { a } from "./a.js"; console.log(a)',
    'js/a.js': 'export const a = 1',
  });
  assert.deepEqual(printed(['index.html'], { cwd }), ['null', '1']);
  assert.match(tickd(['run', 'index.html', '--model', 'node'], { cwd }).stderr, /needs a page/);
});

test('a program with thousands of strings still finds its files', () => {
  const strings = JSON.stringify(Array.from({ length: 2000 }, (_, i) => `string ${i}`));
  const files = { 'B.js': 'exports.n = 1', 'b.json': '2', 'lib/index.js': 'exports.n = 3', 'lib.txt': '4', 'é.txt': '5' };
  const source = `${strings}; const { readFileSync } = require('fs');
    console.log(require('./B').n, require('./b.json'), require('./lib').n, +readFileSync('lib.txt'), +readFileSync('é.txt'))`;
  assert.deepEqual(printed(['a.js'], { cwd: folderWith({ ...files, 'a.js': source }) }), ['1 2 3 4 5']);
});

test('prints a table by default, and JSON on request', () => {
  const input = 'setImmediate(() => console.log("a"))';
  assert.match(tickd(['run'], { input }).stdout, /check +immediate +1 +a\n\nnode\d+: completed, exit code 0\n/);
  assert.deepEqual(JSON.parse(tickd(['run', '--format=json'], { input }).stdout).output, ['a']);
});

test('the extension or --module decides the syntax', () => {
  const cwd = folderWith({ 'a.mjs': TICK_OR_PROMISE, 'a.js': TICK_OR_PROMISE, 'a.cjs': 'export {};' });
  assert.deepEqual(printed(['a.js'], { cwd }), ['tick', 'promise']);
  assert.deepEqual(printed(['a.mjs'], { cwd }), ['promise', 'tick']);
  assert.deepEqual(printed(['a.js', '--module'], { cwd }), ['promise', 'tick']);
  assert.equal(tickd(['run', 'a.cjs'], { cwd }).status, 2);
});

test('the nearest package.json decides for a .js file', () => {
  const cwd = folderWith({
    'package.json': '{"type": "module"}',
    'src/a.js': TICK_OR_PROMISE,
    'old/package.json': '{}',
    'old/a.js': TICK_OR_PROMISE,
  });
  assert.deepEqual(printed(['src/a.js'], { cwd }), ['promise', 'tick']);
  assert.deepEqual(printed(['old/a.js'], { cwd }), ['tick', 'promise']);
});

test('a cycle back to the program runs it once, under its own name', () => {
  const cwd = folderWith({
    'main.js': 'require("./b"); console.log("main")',
    'b.js': 'require("./main")',
    'c.js': 'require("./d"); console.log(__filename)',
    'e.mjs': 'import "./f.mjs"; console.log(import.meta.url)',
    'f.mjs': 'import "./e.mjs"',
    'd.js': 'require("./c")',
  });
  assert.deepEqual(printed(['main.js'], { cwd }), ['main']);
  assert.deepEqual(printed(['c.js'], { cwd }), ['/app/c.js']);
  assert.deepEqual(printed(['e.mjs'], { cwd }), ['file:///app/e.mjs']);
});

test('a byte order mark, a shebang and CRLF change nothing', () => {
  const input = `\uFEFF#!/usr/bin/env node\n${TWO_TIMERS}`.replaceAll('\n', '\r\n');
  assert.deepEqual(printed([], { input }), ['t1', 'p1', 't2', 'p2']);
});

test('the exit status tells the endings apart, and plain output keeps remarks apart', () => {
  for (const [code, status, remark] of [
    ['process.exitCode = 4', 1, /^$/],
    ['throw new Error("boom")', 1, /^error: Error: boom \(line 1\)/],
    ['setInterval(() => {}, 1)', 3, /^limit: callbacks = 50/],
    ['require("child_process").fork("x")', 4, /child_process/],
  ]) {
    const result = tickd(['run', '--format', 'plain', '--callbacks', '50'], { input: `console.log('a'); ${code}` });
    assert.deepEqual([result.status, result.stdout], [status, 'a\n'], code);
    assert.match(result.stderr, remark);
  }
});

test('a limit can be raised above its default', () => {
  assert.equal(printed(['--log-lines', '10001'], { input: 'for (let i = 0; i < 10001; i++) console.log(i)' }).length, 10001);
});

test('bad usage and bad files exit with 2 and name the cause', () => {
  const cwd = folderWith({
    'bad.js': '1;\nlet x = ;',
    'wide.js': Buffer.from('\uFEFF1', 'utf16le'),
    'request.json': '{"source": "1"}',
  });
  for (const [args, cause] of [
    [['bad.js'], /bad\.js: SyntaxError at line 2, column \d+/],
    [['wide.js'], /wide\.js is UTF-16/],
    [['none.js'], /none\.js cannot be read: No such file/],
    [['.'], /Is a directory/],
    [['request.json'], /--request/],
    [['bad.js', 'wide.js'], /one program/],
    [['bad.js', '--request', 'request.json'], /goes with no FILE/],
    [['bad.js', '--file', 'none.txt'], /none\.txt cannot be read/],
    [['bad.js', '--model', 'firefx'], /Did you mean "firefox"/],
    [['bad.js', '--fast'], /--fast[^]*--help/],
  ]) {
    const { status, stdout, stderr } = tickd(['run', ...args], { cwd });
    assert.deepEqual([status, stdout], [2, ''], args.join(' '));
    assert.match(stderr, cause);
  }
});

test('options override the fields of a request', () => {
  const cwd = folderWith({ 'r.json': JSON.stringify({ source: TWO_TIMERS, model: 'node10' }) });
  assert.deepEqual(printed(['--request', 'r.json'], { cwd }), ['t1', 't2', 'p1', 'p2']);
  assert.deepEqual(printed(['--request', 'r.json', '--model', 'node11'], { cwd }), ['t1', 'p1', 't2', 'p2']);
});

test('finds the files that a program names, and those that they name', () => {
  const cwd = folderWith({
    'app/a.js': `/* it's */ require('./lib'); require('fs').readFile('data.txt', 'utf8', (e, t) => console.log(t));`,
    'app/lib/index.js': 'console.log(require("./b"), require("../c.json").n);',
    'app/lib/b.js': 'module.exports = "b";',
    'app/c.json': '{"n": 3}',
    'app/data.txt': 'data',
    'app/m.mjs': 'import "./lib/n.mjs";',
    'app/lib/n.mjs': 'console.log("n");',
  });
  assert.deepEqual(printed(['app/a.js'], { cwd }), ['b 3', 'data']);
  assert.deepEqual(printed(['app/m.mjs'], { cwd }), ['n']);
});

test('offers no other file, unless --file names it', () => {
  const cwd = folderWith({
    'outside.txt': 'outside',
    'app/unnamed.txt': 'unnamed',
    'app/a.js': `(async () => {
      for (const name of ['../outside.txt', 'link.txt', 'un' + 'named.txt'])
        console.log(await new Promise((done) => require('fs').readFile(name, 'utf8', (e, t) => done(t || e.code))));
    })();`,
  });
  symlinkSync('../outside.txt', join(cwd, 'app/link.txt'));
  assert.deepEqual(printed(['app/a.js'], { cwd }), ['ENOENT', 'ENOENT', 'ENOENT']);
  for (const name of ['unnamed.txt', 'app/unnamed.txt'])
    assert.deepEqual(printed(['app/a.js', '--file', name], { cwd }), ['ENOENT', 'ENOENT', 'unnamed']);
});

test('--html gives the page its markup', () => {
  const cwd = folderWith({
    'page.html': '<p id=p>text</p>',
    'a.js': 'console.log(document.getElementById("p").textContent)',
  });
  assert.deepEqual(printed(['a.js', '--model', 'chrome', '--html', 'page.html'], { cwd }), ['text']);
});

test('lists the models, and explains each subcommand', () => {
  assert.match(tickd(['models']).stdout, /^node10 .*timers, /m);
  assert.match(tickd(['models', '--format', 'plain']).stdout, /^node10\nnode11\n/);
  for (const name of ['run', 'models']) {
    const { status, stdout } = tickd([name, '--help']);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`^Usage: tickd ${name}[^]*--format`));
  }
});
