// Traces through a real daemon: what holds for every recorded case, and the edges.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { CASES, findCases } from '../oracle/cases.mjs';
import { startDaemon } from './daemon.mjs';
import { replay } from './replay.mjs';

// A seed takes the loop off its typical path.
const SETTINGS = [{ model: 'node10' }, { model: 'node24', seed: 1 }, { model: 'chrome' }, { model: 'firefox', seed: 2 }, { model: 'browser', seed: 3 }];
const MOST_STEPS = 250000;

let daemon;
before(async () => {
  daemon = await startDaemon(['--cpu-ms', '20000']);
});
after(() => daemon.stop());

async function run(request, query = '') {
  const response = await fetch(`${daemon.url}/v1/run${query}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  const answer = await response.json();
  assert.equal(response.status, 200, answer.error?.message);
  return answer;
}

const traced = (model, source, more) => run({ model, source, trace: true, ...more });
const visible = ({ status, exitCode, output, log, error, errors }) => ({ status, exitCode, output, log, error, errors });
const ofKind = (trace, kind) => trace.filter((step) => step.kind === kind);

function* causesOf(trace, step) {
  for (let at = step.cause; at !== undefined; at = trace[at].cause) yield trace[at];
}

function checkLog({ trace, log, output }) {
  const printed = ofKind(trace, 'log');
  assert.deepEqual(printed.map((step) => step.index), [...log.keys()]);
  assert.deepEqual(printed.map((step) => log[step.index].text), output);
  assert.deepEqual(printed.map((step) => [step.phase, step.turn]), log.map((entry) => [entry.phase, entry.turn]));
  for (const step of printed) assert.ok(causesOf(trace, step).next().value, `line ${step.index} has no cause`);
}

// Node leaves behind what is unreferenced, what its `exit` event queues, and everything at `process.exit()`.
function checkLeftovers({ status }, { model, source }, left) {
  if (status !== 'completed' || source.includes('process.exit(')) return;
  const mayUnref = /unref|ref: false|AbortSignal\.timeout/.test(source);
  const mayStay = (step) => model.startsWith('node') && (step.phase === 'exit' || (mayUnref && ['timer', 'immediate'].includes(step.queue)));
  assert.deepEqual(left.filter((step) => !mayStay(step)).map((step) => `${step.what} of line ${step.line} never ran`), []);
}

describe('the trace of each recorded case', { concurrency: 4 }, () => {
  const cases = findCases([CASES]);
  for (const { model, seed } of SETTINGS) {
    it(`replays on ${model}`, async () => {
      const recorded = cases.filter((c) => c.orderings.some((ordering) => ordering.seen[model === 'browser' ? 'chrome' : model]));
      assert.ok(recorded.length > 50);
      const faults = [];
      for (const c of recorded) {
        const request = { ...c.request, source: c.source, model, seed };
        const [plain, answer] = await Promise.all([run(request), run({ ...request, trace: true })]);
        try {
          assert.deepEqual(visible(answer), visible(plain));
          const left = replay(answer.trace);
          if (!answer.traceComplete) continue;
          checkLog(answer);
          checkLeftovers(answer, request, left);
        } catch (error) {
          faults.push(`${c.name}: ${error.message.slice(0, 400)}`);
        }
      }
      assert.ok(!faults.length, faults.join('\n'));
    });
  }
});

describe('a printed line leads back to the call that scheduled it', () => {
  const everywhere = [
    ['timer', 'timer', 'setTimeout(later)'],
    ['timer', 'timer', 'setTimeout(later, 5)'],
    ['microtask', 'promise', 'Promise.resolve().then(later)'],
    ['microtask', 'queueMicrotask', 'queueMicrotask(later)'],
  ];
  const inNode = [
    ['nextTick', 'nextTick', 'process.nextTick(later)'],
    ['immediate', 'immediate', 'setImmediate(later)'],
    ['io', 'io', 'require("fs").readFile(__filename, later)'],
    ['io', 'io', 'require("fs").stat(__filename, later)'],
    ['io', 'io', 'require("crypto").pbkdf2("a", "b", 1, 8, "sha1", later)'],
  ];
  const inBrowsers = [
    ['frame', 'requestAnimationFrame', 'requestAnimationFrame(later)'],
    ['idle', 'requestIdleCallback', 'requestIdleCallback(later)'],
    ['scheduler', 'postTask', 'scheduler.postTask(later)'],
    ['scheduler', 'postTask', 'scheduler.postTask(later, { delay: 5 })'],
    ['message', 'postMessage', 'onmessage = later; postMessage(1)'],
    ['port', 'messageChannel', 'const c = new MessageChannel(); c.port1.onmessage = later; c.port2.postMessage(1)'],
    ['network', 'io', 'fetch("/").then(later)'],
    ['dom', 'domEvent', 'onunhandledrejection = later; Promise.reject(1)', { isQueuedByLoop: true }],
    ['microtask', 'mutationObserver', 'new MutationObserver(later).observe(document.body, { attributes: true }); document.body.id = 1'],
  ];
  for (const [model, calls] of [['node22', inNode], ['chrome', inBrowsers], ['firefox', inBrowsers]]) {
    for (const [queue, what, call, { isQueuedByLoop } = {}] of [...everywhere, ...calls]) {
      it(`${model}: ${call}`, async () => {
        const { trace } = await traced(model, `function later() { console.log(1); }\n${call}`);
        const causes = [...causesOf(trace, ofKind(trace, 'log')[0])];
        assert.deepEqual([causes[0].kind, causes[0].callback?.name], ['call', 'later']);
        assert.ok(causes.some((step) => step.kind === 'dequeue' && step.queue === queue && step.what === what));
        assert.equal(causes.some((step) => step.stack[0]?.line === 2), !isQueuedByLoop);
        assert.equal(causes.at(-1).what, 'script');
      });
    }
  }
});

describe('a trace', () => {
  it('shows what was cancelled, and by which line', async () => {
    const source = `const [t, f, i] = [setTimeout(Date, 5), requestAnimationFrame(Date), requestIdleCallback(Date)];
      clearTimeout(t);
      cancelAnimationFrame(f);
      cancelIdleCallback(i);`;
    const { trace } = await traced('chrome', source);
    assert.deepEqual(ofKind(trace, 'cancel').map((step) => [step.queue, step.line]), [['timer', 2], ['frame', 3], ['idle', 4]]);
  });

  it('is flagged when it is full, and the run goes on', async () => {
    const answer = await traced('node22', '(async () => { for (let i = 0; i < 90000; i++) await 0; console.log("end"); })()');
    assert.deepEqual([answer.status, answer.output, answer.traceComplete, answer.trace.length], ['completed', ['end'], false, MOST_STEPS]);
    replay(answer.trace);
  });

  for (const model of ['node22', 'chrome']) {
    it(`is kept up to a limit on ${model}`, async () => {
      const source = 'setTimeout(function starved() {}); console.log("first"); (function spin() { queueMicrotask(spin); })()';
      const answer = await traced(model, source, { limits: { callbacks: 100 } });
      assert.deepEqual([answer.status, answer.traceComplete], ['limit', true]);
      checkLog(answer);
      assert.ok(ofKind(answer.trace, 'call').length >= 99);
      assert.ok(replay(answer.trace).some((step) => step.callback?.name === 'starved'));
    });

    it(`has balanced slices as a chrome-trace on ${model}`, async () => {
      const source = `setTimeout(async () => { await 0; console.log('"<b>'); }, 3);
        clearTimeout(setTimeout(Date, 9));
        setInterval(Date, 1e6);`;
      const { traceEvents } = await run({ model, source, limits: { callbacks: 10 } }, '?format=chrome-trace');
      const open = new Set();
      for (const [index, { ph, tid, id, ts, name }] of traceEvents.entries()) {
        assert.match(ph, /^[MBEbei]$/);
        assert.equal(typeof name, 'string');
        assert.ok(ts >= (traceEvents[index - 1]?.ts ?? 0));
        const slice = id === undefined ? `track ${tid}` : `item ${id}`;
        if (ph === 'B' || ph === 'b') assert.ok(!open.has(slice) && open.add(slice), `${slice} begins twice`);
        if (ph === 'E' || ph === 'e') assert.ok(open.delete(slice), `${slice} has not begun`);
      }
      assert.deepEqual([...open], []);
      assert.deepEqual(traceEvents.filter(({ ph }) => ph === 'i').map(({ name }) => name), ['"<b>']);
      assert.ok(traceEvents.some(({ ph, name }) => ph === 'B' && name === 'await'));
    });
  }
});
