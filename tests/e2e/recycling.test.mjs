// Workers are replaced in good time, and what the engine cannot interrupt still ends with its log.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startDaemon, TICKD } from './daemon.mjs';
import { childrenOf, until } from './processes.mjs';

const run = async ({ url }, body) => (await fetch(`${url}/v1/run`, { method: 'POST', body })).json();

async function start(context, ...args) {
  const daemon = await startDaemon(['--workers', '1', '--spare-workers', '0', ...args]);
  context.after(() => daemon.stop());
  const [first] = childrenOf(daemon.pid);
  return { ...daemon, replaced: () => until(() => !childrenOf(daemon.pid).includes(first)) };
}

test('no request fails while workers are replaced', async (context) => {
  const daemon = await start(context, '--worker-requests', '3');
  const ids = Array.from({ length: 12 }, (_, id) => `${id}`);
  const answers = await Promise.all(ids.map((id) => run(daemon, `console.log(${id})`)));
  assert.deepEqual(answers.flatMap(({ output }) => output), ids);
  await daemon.replaced();
});

test('a worker is replaced after a large run', { skip: TICKD.includes('build-asan') }, async (context) => {
  const daemon = await start(context, '--memory-mb', '128', '--cpu-ms', '60000');
  assert.deepEqual((await run(daemon, 'console.log(new Uint8Array(8e7).fill(1).length)')).output, ['80000000']);
  await daemon.replaced();
});

test('a native loop and a catastrophic regular expression keep the log so far', async (context) => {
  const daemon = await start(context, '--cpu-ms', '300');
  for (const endless of ['Array.prototype.indexOf.call({ length: 2 ** 53 }, 1)', '/(a+)+$/.test("a".repeat(60) + "b")']) {
    const { status, output } = await run(daemon, `console.log("before"); ${endless}`);
    assert.deepEqual({ status, output }, { status: 'limit', output: ['before'] });
  }
});
