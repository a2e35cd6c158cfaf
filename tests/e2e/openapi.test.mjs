// /openapi.json against what the daemon really takes and answers.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { CASES, findCases } from '../oracle/cases.mjs';
import { startDaemon } from './daemon.mjs';
import { readContract } from './openapi.mjs';
import { childrenOf, statusOf, until } from './processes.mjs';

const daemon = await startDaemon(['--cpu-ms', '20000']);
after(daemon.stop);

const document = await (await fetch(`${daemon.url}/openapi.json`)).json();
const { schemas, responses } = document.components;
const { resolve, faultOf, assertDocumented, propertiesOf } = readContract(document);

const POSTS = Object.keys(document.paths).filter((path) => document.paths[path].post);
const RACE = 'setTimeout(() => console.log("timeout"));\nsetImmediate(() => console.log("immediate"));';

const operationOf = (path) => Object.values(document.paths[path.split('?')[0]])[0];
const bodySchemaOf = (path) => operationOf(path).requestBody.content['application/json'].schema;
const raceFor = (path) => ({ source: RACE, ...(path === '/v1/check' && { expect: { deterministic: true } }) });

function send(path, body, { url = daemon.url, accept = '*/*' } = {}) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json', accept }, body: JSON.stringify(body) };
  return fetch(url + path, operationOf(path).requestBody ? post : {});
}

/** Sends a request and holds the answer to the document, and the request too if it is meant to succeed. */
async function ask(path, body, status = 200) {
  if (body && status === 200) assert.equal(faultOf(bodySchemaOf(path), body), null);
  const response = await send(path, body);
  const answer = await assertDocumented(operationOf(path).responses, response);
  assert.equal(response.status, status, answer.detail);
  return answer;
}

const stream = (body, url) => send('/v1/run', body, { url, accept: 'text/event-stream' });

/** Holds each event of a stream to the document. Resolves to the name of the last. */
async function lastEventOf(response) {
  const documented = operationOf('/v1/run').responses;
  const schemaOf = documented[200].content['text/event-stream']['x-events'];
  const events = (await assertDocumented(documented, response)).trim().split('\n\n');
  return events.map((event) => {
    const [, name, data] = /^event: (\w+)\n(?:id: \d+\n)?data: (.*)$/s.exec(event);
    assert.equal(faultOf(schemaOf[name], JSON.parse(data)), null);
    return name;
  }).at(-1);
}

/** Asserts that the daemon refuses the request and lists exactly these names as valid. */
async function assertListed(path, body, names) {
  const { detail } = await ask(path, body, 400);
  assert.deepEqual(/Valid [\w ]+: (.*)\.$/.exec(detail)?.[1].split(', ').sort(), [...names].sort(), detail);
}

describe('the document lists what the daemon does', () => {
  test('routes', async () => {
    const { detail } = await assertDocumented({ 404: responses.NotFound }, await fetch(`${daemon.url}/nothing`));
    const routes = Object.entries(document.paths).map(([path, item]) => `${Object.keys(item)[0].toUpperCase()} ${path}`);
    assert.deepEqual([...detail.match(/[A-Z]+ \/[\w/]+/g), 'GET /openapi.json'], routes);
  });

  for (const path of [...POSTS, '/v1/models']) {
    test(`query fields and formats of ${path}`, async () => {
      const parameters = operationOf(path).parameters.map(resolve);
      await assertListed(`${path}?unknown=1`, raceFor(path), parameters.map(({ name }) => name));
      const formats = resolve(parameters.find(({ name }) => name === 'format').schema).enum;
      await assertListed(`${path}?format=unknown`, raceFor(path), formats);
      for (const format of formats) await ask(`${path}?format=${format}`, POSTS.includes(path) && raceFor(path));
    });
  }

  for (const path of POSTS) {
    test(`body fields of ${path}`, () => assertListed(path, { unknown: 1 }, Object.keys(propertiesOf(bodySchemaOf(path)))));
  }

  test('nested fields', async () => {
    const unknown = { unknown: 1 };
    await assertListed('/v1/run', { limits: unknown }, Object.keys(schemas.Limits.properties));
    await assertListed('/v1/run', { events: [unknown] }, Object.keys(schemas.UserEvent.properties));
    await assertListed('/v1/run', { clock: 'unknown' }, schemas.ClockField.enum);
    await assertListed('/v1/check', { source: RACE, expect: unknown }, Object.keys(schemas.Expectations.properties));
  });

  test('ops and their fields', async () => {
    const ops = schemas.Task.oneOf.flatMap(({ properties }) => properties.op.enum.map((op) => [op, Object.keys(properties)]));
    await assertListed('/v1/run', { tasks: [{ op: 'unknown' }] }, ops.map(([op]) => op));
    for (const [op, fields] of ops) {
      const model = ['setImmediate', 'close', 'nextTick'].includes(op) ? 'node' : 'chrome';
      await assertListed('/v1/run', { model, tasks: [{ op, unknown: 1 }] }, fields);
    }
  });

  test('the bounds of numbers', async () => {
    for (const [name, { minimum, maximum }] of [['jitterMs', schemas.JitterMsField], ['seed', schemas.SeedField]]) {
      for (const value of [minimum, maximum]) await ask('/v1/run', { source: '0', [name]: value });
      for (const value of [minimum - 1, maximum + 1]) await ask('/v1/run', { source: '0', [name]: value }, 400);
    }
  });
});

describe('answers fit the document', () => {
  test('unless they have an undocumented field, at any depth', async () => {
    const answer = await ask('/v1/run', { source: 'for (;;) console.log(1)', trace: true, limits: { logLines: 1 } });
    const { schema } = operationOf('/v1/run').responses[200].content['application/json'];
    for (const object of [answer, answer.limit, answer.log[0], answer.trace.find(({ kind }) => kind === 'log').stack[0]]) {
      object.extra = 1;
      assert.match(faultOf(schema, answer), /"unevaluatedProperty":"extra"/);
      delete object.extra;
    }
  });

  test('of each route for GET', async () => {
    for (const path of Object.keys(document.paths)) if (!POSTS.includes(path)) await ask(path);
  });

  const ENDINGS = [
    ['completed', { tasks: [{ op: 'setInterval', times: 2, do: [{ op: 'log', text: 'a' }] }] }],
    ['completed', { source: 'process.emitWarning("w"); process.exitCode = 3' }],
    ['uncaught', { html: '<script>console.log(1); null.a</script>' }],
    ['uncaught', { source: 'require("./a.js")', files: { 'a.js': 'console.warn(1); null.a' } }],
    ['uncaught', { source: 'window.a' }],
    ['unsupported', { source: 'require("child_process").spawn("a")' }],
    ['limit', { source: 'setInterval(() => {})', limits: { callbacks: 5 } }],
  ];
  for (const [status, request] of ENDINGS) {
    test(`for ${JSON.stringify(request)}`, async () => {
      assert.equal((await ask('/v1/run', { ...request, trace: true })).status, status);
      await ask('/v1/run', { ...request, format: 'chrome-trace' });
      assert.equal(await lastEventOf(await stream({ ...request, clock: 'virtual' })), 'result');
      await ask('/v1/explore', request);
      await ask('/v1/compare', request);
      await ask('/v1/check', { ...request, expect: { exitCode: 0 } });
    });
  }

  test('for syntax that one model lacks, and expectations in comments', async () => {
    assert.equal((await ask('/v1/compare', { source: 'return', models: ['node', 'chrome'] })).runs[1].status, 'syntaxError');
    assert.equal((await ask('/v1/check', { source: 'console.log(1)\n// Output:\n// 1' })).line, 2);
  });

  const recorded = findCases([CASES]);
  const stride = Math.ceil(recorded.length / 40);
  for (const [index, c] of recorded.filter((_, at) => at % stride === 0).entries()) {
    test(`for ${c.name}`, async () => {
      const models = Object.keys(c.orderings[0].seen);
      const model = models[index % models.length];
      const request = { ...c.request, source: c.source, limits: { ...c.request.limits, cpuMs: 200, orderings: 4 } };
      await ask('/v1/run', { ...request, model, trace: true });
      await ask('/v1/explore', { ...request, model });
      await ask('/v1/compare', { ...request, models: [models[0], models.at(-1)] });
      await ask('/v1/check', { ...request, model, expect: { output: c.orderings[0].output } });
    });
  }
});

describe('errors fit the document', () => {
  test('405', async () => {
    for (const path of Object.keys(document.paths)) {
      const response = await fetch(daemon.url + path, { method: 'DELETE' });
      assert.equal((await assertDocumented(operationOf(path).responses, response)).status, 405);
    }
  });

  test('413 and 422', async () => {
    for (const path of POSTS) {
      await ask(path, { source: ' '.repeat(2 ** 20) }, 413);
      assert.equal((await ask(path, { ...raceFor(path), source: '\n)' }, 422)).line, 2);
    }
    for (const format of schemas.CheckFormatField.enum) await ask('/v1/check', { ...raceFor('/v1/check'), strict: true, format }, 422);
  });

  test('in a stream that has begun', async () => {
    const stopping = await startDaemon(['--workers', '1', '--wall-ms', '600000']);
    const response = await stream({ source: 'setTimeout(() => {}, 500_000)' }, stopping.url);
    assert.equal((await Promise.all([lastEventOf(response), stopping.stop()]))[0], 'problem');
  });

  test('500 and 503', async (t) => {
    const small = await startDaemon(['--workers', '1', '--queue', '1', '--cpu-ms', '600000']);
    t.after(small.stop);
    const endless = () => send('/v1/run', { source: 'for (;;);' }, small);
    const documented = (response) => assertDocumented(operationOf('/v1/run').responses, response);
    const [worker] = childrenOf(small.pid);
    const idle = statusOf(worker).ticks;
    const running = endless();
    await until(() => statusOf(worker).ticks > idle + 5);
    assert.equal((await documented(await Promise.race([endless(), endless()]))).status, 503);
    process.kill(worker, 'SIGKILL');
    assert.equal((await documented(await running)).status, 500);
  });
});
