// explore, compare and check, over HTTP and on the command line.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { startDaemon, TICKD } from './daemon.mjs';

const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n";
const TIMERS = "for (const n of [1, 2]) setTimeout(() => { console.log('t' + n); Promise.resolve().then(() => console.log('p' + n)); });\n";
const root = mkdtempSync(join(tmpdir(), 'tickd-orders-'));
let daemon;
before(async () => {
  daemon = await startDaemon(['--cpu-ms', '20000']);
});
after(() => {
  rmSync(root, { recursive: true });
  return daemon.stop();
});

async function post(path, body) {
  const isJson = typeof body !== 'string';
  const headers = isJson ? { 'content-type': 'application/json' } : {};
  const response = await fetch(`${daemon.url}/v1/${path}`, { method: 'POST', headers, body: isJson ? JSON.stringify(body) : body });
  const text = await response.text();
  return { http: response.status, text, ...(response.headers.get('content-type').includes('json') && JSON.parse(text)) };
}

function folderWith(files) {
  const cwd = mkdtempSync(join(root, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return { cwd, tickd: (...args) => spawnSync(TICKD, args, { encoding: 'utf8', cwd }), read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('explore lists both orders of a race, and run replays each', async () => {
  const { complete, orderings, races } = await post('explore', { source: RACE });
  assert.equal(complete, true);
  assert.deepEqual(orderings.map((o) => o.output), [['timeout', 'immediate'], ['immediate', 'timeout']]);
  assert.deepEqual(races[0].callbacks.map((c) => [c.queue, c.line]), [['timer', 1], ['immediate', 2]]);
  assert.match(races[0].why, /"timeout" \(timer, line 1\) races with "immediate"/);
  for (const { schedule, output } of orderings) assert.deepEqual((await post('run', { source: RACE, schedule })).output, output);
});

test('a token is refused for another program, model or jitter', async () => {
  const { schedule } = (await post('explore', { source: RACE })).orderings[1];
  for (const change of [{ source: `${RACE};` }, { model: 'node18' }, { jitterMs: 3 }, { seed: 1 }, { schedule: 'x' }]) {
    const answer = await post('run', { source: RACE, schedule, ...change });
    assert.equal(answer.http, 400);
    assert.match(answer.detail, /^schedule /);
  }
});

test('a token of version 1 replays, also from a file with other line ends', async () => {
  const answer = await post('run', { source: `\ufeff${RACE.replaceAll('\n', '\r\n')}`, model: 'node22', schedule: '1.HuA-mqb2RBWjAAE' });
  assert.deepEqual(answer.output, ['immediate', 'timeout']);
});

test('four reads have 24 orders, and a bound that cuts them is named', async () => {
  const request = { model: 'node24', files: { a: '' }, source: "for (const n of [1, 2, 3, 4]) require('fs').readFile('a', () => console.log(n));" };
  const whole = await post('explore', request);
  assert.deepEqual([whole.complete, whole.orderings.length], [true, 24]);
  const cut = await post('explore', { ...request, limits: { orderings: 5 } });
  assert.deepEqual([cut.complete, cut.bound, cut.orderings.length], [false, 'orderings', 5]);
});

test('compare names the line and the trait at which models part', async () => {
  const { same, runs, differences } = await post('compare?models=node10,node11,node12', TIMERS);
  assert.equal(same, false);
  assert.deepEqual(runs.map((run) => run.model), ['node10', 'node11', 'node12']);
  assert.deepEqual(differences.map((d) => [d.models, d.index, d.output, d.trait]), [[['node10', 'node11'], 1, ['t2', 'p1'], 'DRAIN_PER_CALLBACK']]);
  assert.equal((await post('compare', { source: TIMERS, models: ['node18', 'chrome'] })).same, true);
});

test('compare lowers tasks for each model, and shows syntax that one lacks', async () => {
  const tasks = [{ op: 'setTimeout', do: [{ op: 'log', text: 'a' }] }];
  assert.deepEqual((await post('compare', { tasks, models: ['chrome', 'node', 'firefox'] })).runs.map((run) => run.output), [['a'], ['a'], ['a']]);
  assert.deepEqual((await post('compare?models=node12,node14', 'null?.a')).runs.map((run) => run.status), ['syntaxError', 'completed']);
  assert.equal((await post('compare?models=node12,node14', '(')).http, 422);
});

test('check judges each kind of expectation over all orders', async () => {
  const verdicts = [
    [RACE, { output: ['timeout', 'immediate'] }, 'fail'],
    [RACE, { before: [['timeout', 'immediate']] }, 'fail'],
    [RACE, { deterministic: true }, 'fail'],
    [RACE, { deterministic: false, exitCode: 0 }, 'pass'],
    [TIMERS, { output: ['t1', 'p1', 't2', 'p2'], before: [['t1', 'p1', 'p2']], deterministic: true }, 'pass'],
    [TIMERS, { before: [['t1', 'never']] }, 'fail'],
    ["for (const line of ['a', 'b', 'a', 'a\\0']) console.log(line)", { before: [['a', 'b'], ['b', 'a\0']] }, 'pass'],
    ["for (const line of ['a', 'b', 'a']) console.log(line)", { before: [['b', 'a']] }, 'fail'],
    [TIMERS, { exitCode: 1 }, 'fail'],
    ["console.log('a'); require('child_process').exec('x')", { output: ['a'] }, 'inconclusive'],
    ["console.log('b'); require('child_process').exec('x')", { output: ['a'] }, 'fail'],
  ];
  for (const [source, expect, verdict] of verdicts) assert.equal((await post('check', { source, expect })).verdict, verdict, JSON.stringify(expect));
});

test('a counterexample replays, and strict makes it an error', async () => {
  const request = { source: TIMERS, models: ['node11', 'node10'], expect: { output: ['t1', 'p1', 't2', 'p2'] } };
  const { http, results } = await post('check', request);
  assert.deepEqual([http, ...results.map((result) => result.verdict)], [200, 'pass', 'fail']);
  const { schedule, output } = results[1].counterexample;
  assert.deepEqual((await post('run', { source: TIMERS, model: 'node10', schedule })).output, output);
  assert.equal((await post('check?strict', request)).http, 422);
});

test('check reads comments whatever the line ends', async () => {
  for (const end of ['\n', '\r\n', '\r']) {
    assert.equal((await post('check', ['// Models: node18', 'console.log(1)', '// Output:', '// 1', ''].join(end))).verdict, 'pass');
  }
});

test('check refuses what could not fail', async () => {
  for (const expect of [undefined, {}, { before: [] }, { before: [['a']] }, { outputs: [] }]) {
    assert.equal((await post('check', { source: RACE, expect })).http, 400, JSON.stringify(expect));
  }
});

test("a program's text stays text in each format", async () => {
  const source = "console.log('</failure>&\\uffff\\x1b\\n::stop%');\n// Output:\n";
  const junit = (await post('check?format=junit', source)).text;
  assert.match(junit, /\+ &lt;\/failure&gt;&amp;\ufffd/);
  assert.match((await post('check?format=github', source)).text, /^::error file=main.js,line=2,[^\n]*::stop%25[^\n]*\n0 passed[^\n]*\n$/);
  assert.match((await post('check?format=tap', source)).text, /^TAP version 13\n1..1\nnot ok 1 - main.js \[node26\]\n(# .*\n)+$/);
});

test('tickd check walks folders, and prints a diff with a command that replays it', () => {
  const { cwd, tickd } = folderWith({
    'good.js': `// Models: node18 chrome\n${TIMERS}// Output:\n// t1\n// p1\n// t2\n// p2\n`,
    "in/it's bad.js": `${RACE}// Output:\n// timeout\n// immediate\n`,
    'in/helper.js': 'exports.a = 1;',
    'node_modules/x.js': '// Output:\n// never\n',
  });
  const { status, stdout } = tickd('check', '.', '--jitter-ms', '5');
  assert.equal(status, 1);
  assert.match(stdout, /- timeout\n +immediate\n +\+ timeout\n[^]*2 passed, 1 failed, 0 inconclusive\n$/);
  const command = /Replay: tickd (.*)/.exec(stdout)[1];
  assert.equal(spawnSync('sh', ['-c', `"$0" ${command} --format plain`, TICKD], { cwd, encoding: 'utf8' }).stdout, 'immediate\ntimeout\n');
  assert.equal(tickd('check', 'good.js').status, 0);
  assert.deepEqual(JSON.parse(tickd('check', '.', '--format', 'json').stdout).programs.map((p) => p.verdict), ['pass', 'fail']);
  for (const misuse of [[], ['absent'], ['in/helper.js'], ['good.js', '--models', 'x'], ['good.js', '--format', 'x']]) {
    assert.equal(tickd('check', ...misuse).status, 2, String(misuse));
  }
});

test('tickd check --update writes any output so that it reads back', () => {
  const odd = `for (const line of ['', 'a ', ' b', 'Output: c', '= d', '\\u2028', '']) console.log(line);\r\nprocess.exitCode = 3;`;
  const { tickd, read } = folderWith({ 'odd.js': `\ufeff${odd}`, 'old.js': "// Output:\n// old\n// Exit code: 1\n// A remark.\nconsole.log('new');\n", 'race.js': RACE });
  assert.equal(tickd('check', '--update', 'odd.js', 'old.js').status, 0);
  assert.ok(read('odd.js').startsWith(`\ufeff${odd}\r\n\r\n// Exit code: 3\r\n// Output:\r\n//\r\n//= "a "\r\n//  b\r\n`));
  assert.equal(read('old.js'), "// Exit code: 0\n// Output:\n// new\n\n// A remark.\nconsole.log('new');\n");
  assert.match(tickd('check', '--update', 'race.js').stderr, /left as it is/);
  assert.equal(read('race.js'), RACE);
});

test('tickd check --update leaves alone what it wrote, after a last line that ends in CR', () => {
  const { tickd, read } = folderWith({ 'a.js': 'console.log(1);\r' });
  for (const complaint of [/updated/, /^$/]) {
    assert.match(tickd('check', '--update', 'a.js').stderr, complaint);
    assert.equal(read('a.js'), 'console.log(1);\r\r\n// Output:\r\n// 1\r\n');
  }
});

test('tickd explore and tickd compare tell their result by their exit status', () => {
  const { tickd } = folderWith({ 'race.js': RACE, 'timers.js': TIMERS });
  assert.match(tickd('explore', 'race.js').stdout, /^node26: 2 orders\n[^]*Races:/);
  assert.equal(tickd('explore', 'race.js', '--orderings', '1').status, 3);
  assert.equal(tickd('compare', 'timers.js', '--models', 'node11,node26').status, 0);
  const { status, stdout } = tickd('compare', 'timers.js', '--models', 'node10,node11');
  assert.equal(status, 1);
  assert.match(stdout, /^node10 \| node11\nt1 +\| t1\nt2 +\| p1\n/);
});

test('the examples do what their comments expect', () => {
  const { status, stdout } = spawnSync(TICKD, ['check', 'examples'], { encoding: 'utf8', cwd: new URL('../..', import.meta.url) });
  assert.equal(status, 0, stdout);
});
