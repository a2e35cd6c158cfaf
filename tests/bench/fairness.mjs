// Usage: node tests/bench/fairness.mjs [SECONDS]
// Measures the latency of one client's small runs while two others send endless loops.
import assert from 'node:assert/strict';
import { startDaemon } from '../e2e/daemon.mjs';

const SMALL = 'setTimeout(() => console.log("b")); console.log("a")';
const seconds = Number(process.argv[2] ?? 10);

const daemon = await startDaemon();
const run = async (body) => (await fetch(`${daemon.url}/v1/run`, { method: 'POST', body })).json();
await run(SMALL);

const end = performance.now() + seconds * 1000;
async function sendEndlessLoops() {
  while (performance.now() < end) assert.equal((await run('for (;;);')).status, 'limit');
}
const loops = Promise.all([sendEndlessLoops(), sendEndlessLoops()]);

const times = [];
for (let start; (start = performance.now()) < end; times.push(performance.now() - start)) {
  assert.deepEqual((await run(SMALL)).output, ['a', 'b']);
}
await loops;
await daemon.stop();

times.sort((a, b) => a - b);
const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
console.log(`${times.length} small runs: median ${at(0.5)}, 99th percentile ${at(0.99)}, slowest ${at(1)}`);
