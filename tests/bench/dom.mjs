#!/usr/bin/env node
// Usage: tests/bench/dom.mjs
// Shows how the time to build, observe and search a page grows with its size. Run scripts/build first.
import { fileURLToPath } from 'node:url';
import { spawnSync } from 'node:child_process';

const TICKD = process.env.TICKD ?? fileURLToPath(new URL('../../build/tickd', import.meta.url));
const SIZES = [1000, 10_000];
const REPEATS = 9;

const program = (size) => `
const list = document.body.appendChild(document.createElement('ul'));
const items = list.getElementsByTagName('li');
new MutationObserver((records) => console.log(records.length)).observe(list, { subtree: true, childList: true, attributes: true });
for (let i = 0; list.children.length < ${size}; i++) list.appendChild(document.createElement('li')).id = 'n' + i;
for (let i = 0; i < items.length; i++) items[i].textContent = i;
for (let i = 0; i < ${size}; i++) document.getElementById('n' + i).className = 'done';
list.querySelectorAll('li:nth-child(odd)').forEach((item) => item.remove());
while (list.childNodes.length) list.childNodes[0].remove();
console.log('records');`;

/** The least processor time of the whole command, in milliseconds. */
function measure(size) {
  const command = ['-c', 'TIMEFORMAT="%3U %3S"; time "$0" run --model chrome --format plain -', TICKD];
  const times = Array.from({ length: REPEATS }, () => {
    const { stdout, stderr } = spawnSync('bash', command, { input: program(size), encoding: 'utf8' });
    if (stdout !== `records\n${5 * size}\n`) throw new Error(`${size} nodes printed ${stdout}${stderr}`);
    const [user, system] = stderr.split(' ').map(Number);
    return 1000 * (user + system);
  });
  return Math.min(...times);
}

const baseline = measure(1);
const times = SIZES.map((size) => measure(size) - baseline);
SIZES.forEach((size, i) => console.log(`${size} nodes: ${times[i].toFixed(1)} ms more than one node`));
console.log(`ratio: ${(times[1] / times[0]).toFixed(1)}`);
