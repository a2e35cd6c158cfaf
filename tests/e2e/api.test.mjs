import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startDaemon } from './daemon.mjs';

const daemon = await startDaemon();
after(daemon.stop);

const post = (query, body, headers) => fetch(`${daemon.url}/v1/run?${query}`, { method: 'POST', body, headers });

async function run(request) {
  const response = await post('', JSON.stringify(request), { 'content-type': 'application/json' });
  const answer = await response.json();
  assert.equal(response.status, 200, answer.detail);
  return answer;
}

test('a bare program takes its fields from the query', async () => {
  const response = await post('model=node+18', '\nsetImmediate(() => console.warn("é"))');
  assert.equal(response.headers.get('content-type'), 'application/json');
  const { log: [{ time, ...line }], ...answer } = await response.json();
  assert.deepEqual(answer, { model: 'node18', status: 'completed', exitCode: 0, choices: 0, output: ['é'], warnings: [] });
  assert.deepEqual(line, { text: 'é', level: 'warn', phase: 'check', queue: 'immediate', turn: 1, line: 2 });
  assert.ok(time >= 0 && time < 100);
});

test('a text/html body is a page, whose faults have its lines', async () => {
  const page = '<!doctype html>\r\n<script>\r\nlet = = 1</script>\r\n<script type=module>\r\nconsole.log("a")</script>';
  const answer = await (await post('', page, { 'content-type': 'text/html; charset=utf-8' })).json();
  assert.deepEqual([answer.model, answer.status, answer.log[0].file, answer.log[0].line], ['chrome', 'uncaught', 'html', 5]);
  assert.deepEqual([answer.error.name, answer.error.file, answer.error.line], ['SyntaxError', 'html', 3]);
});

test('format or Accept asks for the table', async () => {
  for (const [query, headers] of [['format=text'], ['', { accept: 'text/plain' }]]) {
    const response = await post(query, 'console.log("\\x1b[2J")', headers);
    assert.equal(response.headers.get('content-type'), 'text/plain; charset=utf-8');
    assert.match(await response.text(), /output\n.* \\u001b\[2J\n/);
  }
});

test('an error names its file and line, and keeps the log', async () => {
  const answer = await run({ source: 'console.log("a"); require("./b")', files: { './b.js': '\nnull.x' } });
  assert.deepEqual([answer.status, answer.exitCode, answer.output], ['uncaught', 1, ['a']]);
  assert.deepEqual([answer.error.name, answer.error.file, answer.error.line], ['TypeError', 'b.js', 2]);
});

test('a page reports an error and goes on to take a click', async () => {
  const answer = await run({
    model: 'chrome',
    html: '<button id=b></button>',
    events: [{ at: 100, type: 'click', target: '#b' }],
    source: 'document.getElementById("b").addEventListener("click", () => console.log("click")); throw new Error("x")',
  });
  assert.deepEqual([answer.exitCode, answer.output, answer.errors.map((e) => e.message)], [null, ['click'], ['x']]);
});

test('a lowered limit stops the run and is named', async () => {
  const answer = await run({ source: 'setInterval(() => console.log("a"), 1)', limits: { logLines: 3 } });
  assert.deepEqual([answer.status, answer.limit.name, answer.limit.value], ['limit', 'logLines', 3]);
  assert.deepEqual(answer.output, ['a', 'a', 'a']);
});

test('each seed repeats its order, and seeds differ', async () => {
  const tasks = ['setTimeout', 'setImmediate'].map((op) => ({ op, do: [{ op: 'log', text: op }] }));
  const firsts = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const answer = await run({ tasks, seed });
    assert.deepEqual(await run({ tasks, seed }), answer);
    firsts.add(answer.output[0]);
  }
  assert.equal(firsts.size, 2);
});

test('faults are problems', async () => {
  for (const [query, body, status, detail] of [
    ['model=deno', '1', 400, /Valid models: node, node10/],
    ['', '{"source": "1"}', 400, /Content-Type: application\/json/],
    ['', new FormData(), 400, /--data-binary/],
    ['', 'let x = ;', 422, /^SyntaxError at line 1/],
  ]) {
    const response = await post(query, body);
    assert.equal(response.headers.get('content-type'), 'application/problem+json');
    const problem = await response.json();
    assert.deepEqual([response.status, problem.status], [status, status]);
    assert.match(problem.detail, detail);
  }
});

test('the models differ in their APIs', async () => {
  const { models } = await (await fetch(`${daemon.url}/v1/models`)).json();
  const has = (name, api) => models.find((model) => model.name === name).apis.includes(api);
  assert.deepEqual([has('node22', 'setImmediate'), has('chrome', 'setImmediate')], [true, false]);
  assert.deepEqual([has('node22', 'queueMicrotask'), has('node10', 'queueMicrotask')], [true, false]);
});
