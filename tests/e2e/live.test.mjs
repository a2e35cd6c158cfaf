// Runs that wait: event streams and the real clock.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { after, before, describe, test } from 'node:test';
import { startDaemon } from './daemon.mjs';
import { childrenOf, statusOf, until } from './processes.mjs';

const ACCEPT = { accept: 'text/event-stream' };
const SLEEPER = 'console.log("before"); setTimeout(() => console.log("after"), 500_000)';
const MIXED = 'setTimeout(() => console.log("é\\r\\n\\nevent: x"), 5); Promise.resolve().then(() => console.warn("w"))';
const FLOOD = 'const f = (d) => d ? f(d - 1) + 1 : queueMicrotask(() => f(16)); f(16)';
const PATIENT = ['--workers', '1', '--wall-ms', '600000', '--cpu-ms', '600000'];

const post = ({ url }, body, query = '', init = {}) => fetch(`${url}/v1/run${query}`, { method: 'POST', body, ...init });
const stream = (daemon, body, query, signal) => post(daemon, body, query, { headers: ACCEPT, signal });
const liveWorkers = (daemon) => childrenOf(daemon.pid).slice(1);
const allEnded = (daemon) => until(() => !liveWorkers(daemon).length);

async function* eventsOf(pending) {
  const response = await pending;
  assert.deepEqual([response.status, response.headers.get('content-type')], [200, 'text/event-stream']);
  let unread = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (unread + text).split('\n\n');
    unread = blocks.pop();
    for (const block of blocks) {
      const [, name, id, data] = /^event: (\w+)\n(?:id: (\d+)\n)?data: ([^\r\n]*)$/.exec(block);
      yield { name, id, data: JSON.parse(data) };
    }
  }
  assert.equal(unread, '');
}

/** Reads up to the first event that `matches`, and leaves the stream open. */
async function reach(events, matches) {
  for (;;) {
    const { value } = await events.next();
    if (matches(value)) return value.data;
  }
}

const isWait = ({ data }) => data.kind === 'wait';
const isLast = ({ name }) => name !== 'step';
const resultOf = (pending) => reach(eventsOf(pending), isLast);

/** A connection that has asked for a stream of each program, and has read nothing. */
function ask({ url }, query, ...programs) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  for (const body of programs) {
    const headers = `Host: localhost\r\nAccept: text/event-stream\r\nContent-Length: ${body.length}`;
    socket.write(`POST /v1/run${query} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
  }
  return socket;
}

describe('a live run', () => {
  let daemon;
  before(async () => {
    daemon = await startDaemon(PATIENT);
  });
  after(() => daemon.stop());

  for (const model of ['node', 'chrome']) {
    test(`streams the steps of the trace and then the ordinary answer in ${model}`, async () => {
      const query = `?model=${model}&clock=virtual`;
      const { trace } = await (await post(daemon, MIXED, `${query}&trace=true`)).json();
      const answer = await (await post(daemon, MIXED, query)).json();
      const steps = trace.map((step, id) => {
        const line = step.kind === 'log' && answer.log[step.index];
        return { name: 'step', id: `${id}`, data: line ? { ...step, level: line.level, text: line.text } : step };
      });
      const events = [];
      for await (const event of eventsOf(stream(daemon, MIXED, query))) events.push(event);
      assert.deepEqual(events, [...steps, { name: 'result', id: undefined, data: answer }]);
    });

    test(`answers a syntax error with its status in ${model}`, async () => {
      const response = await stream(daemon, '\nlet = = 1', `?model=${model}`);
      assert.deepEqual([response.status, (await response.json()).line], [422, 2]);
    });
  }

  test('answers a fault of the request with its status', async () => {
    for (const query of ['?model=deno', '?format=text', '?schedule=nonsense']) {
      const { status, headers } = await stream(daemon, '0', query);
      assert.deepEqual([status, headers.get('content-type')], [400, 'application/problem+json']);
    }
  });

  test('really waits, unless it names the virtual clock', async () => {
    const started = performance.now();
    assert.deepEqual((await resultOf(stream(daemon, 'setTimeout(console.log, 200, "a")'))).output, ['a']);
    assert.ok(performance.now() - started >= 199);
    assert.deepEqual((await resultOf(stream(daemon, SLEEPER, '?clock=virtual'))).output, ['before', 'after']);
  });

  for (const [name, program, kind] of [['waits', SLEEPER, 'wait'], ['computes', 'setTimeout(() => {}); for (;;);', 'start']]) {
    test(`has sent its steps while it ${name}, and ends when the client hangs up`, async () => {
      const client = new AbortController();
      await reach(eventsOf(stream(daemon, program, '', client.signal)), ({ data }) => data.kind === kind);
      assert.equal(liveWorkers(daemon).length, 1);
      client.abort();
      await allEnded(daemon);
    });
  }

  test('ends when the client resets the connection', async () => {
    const socket = ask(daemon, '', SLEEPER);
    await once(socket, 'data');
    socket.resetAndDestroy();
    await allEnded(daemon);
  });

  test('without a stream frees the pool, and ends when the client hangs up', async () => {
    const client = new AbortController();
    const waiting = post(daemon, SLEEPER, '?clock=real', { signal: client.signal });
    await until(() => liveWorkers(daemon).length);
    assert.deepEqual((await (await post(daemon, 'setTimeout(console.log, 2, "a")', '?clock=real')).json()).output, ['a']);
    client.abort();
    await Promise.all([assert.rejects(waiting), allEnded(daemon)]);
  });

  test('keeps its log at the wallMs limit', async () => {
    for (const program of [SLEEPER, 'console.log("before"); for (;;);']) {
      const { output, limit } = await resultOf(stream(daemon, program, '?wallMs=500'));
      assert.deepEqual([output, limit.name], [['before'], 'wallMs']);
    }
  });

  test('leaves the connection fit for the next request', async () => {
    const socket = ask(daemon, '', 'console.log(1); setTimeout(() => {}, 20)', 'console.log(2)');
    let text = '';
    socket.on('data', (data) => (text += data));
    await until(() => /"output":\["1"\][^]*200 OK[^]*"output":\["2"\]/.test(text));
    socket.destroy();
  });

  test('waits for a client that does not read, and loses nothing', async () => {
    await allEnded(daemon);
    const peakKb = () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${daemon.pid}/status`, 'utf8'))[1]);
    const peakBefore = peakKb();
    const socket = ask(daemon, '?clock=virtual&callbacks=100000', FLOOD);
    await once(socket, 'readable');
    const [worker] = liveWorkers(daemon);
    await until(() => statusOf(worker).state === 'S' && statusOf(daemon.pid).state === 'S');
    let size = 0;
    let tail = '';
    for await (const data of socket) {
      size += data.length;
      tail = (tail + data).slice(-1000);
      if (tail.endsWith('\r\n0\r\n\r\n')) break;
    }
    assert.match(tail, /"traceComplete":false/);
    assert.ok(size > 64 << 20 && peakKb() - peakBefore < 16 << 10, `${size} bytes, ${peakKb() - peakBefore} KiB`);
  });

  test('says in the stream that its worker died', async () => {
    await allEnded(daemon);
    const events = eventsOf(stream(daemon, SLEEPER));
    await reach(events, isWait);
    process.kill(liveWorkers(daemon)[0], 'SIGKILL');
    assert.equal((await reach(events, ({ name }) => name === 'problem')).status, 500);
    await allEnded(daemon);
  });
});

test('64 runs wait at once beside ordinary ones, the next is refused, and all hear of the stop', async (t) => {
  const daemon = await startDaemon(PATIENT);
  t.after(daemon.stop);
  const streams = Array.from({ length: 64 }, () => eventsOf(stream(daemon, SLEEPER)));
  await Promise.all(streams.map((events) => reach(events, isWait)));
  for (const { status, headers } of [await stream(daemon, '0'), await post(daemon, '0', '?clock=real')]) {
    assert.deepEqual([status, headers.get('retry-after')], [503, '1']);
  }
  assert.deepEqual((await (await post(daemon, SLEEPER)).json()).output, ['before', 'after']);

  await streams.pop().return();
  await until(() => liveWorkers(daemon).length === 63);
  assert.equal((await resultOf(stream(daemon, '0'))).status, 'completed');

  await daemon.stop();
  for (const events of streams) assert.match((await reach(events, isLast)).detail, /stopping/);
});
