#!/usr/bin/env node
// Times searches over HTTP, and `tickd check` on a folder. Each figure is the median of five.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDaemon, TICKD } from '../e2e/daemon.mjs';
import { SOURCES } from './programs.mjs';

const FILES = 1000;

async function time(title, action) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await action();
    times.push(performance.now() - start);
  }
  console.log(`${title.padEnd(48)} ${times.sort((a, b) => a - b)[2].toFixed(0).padStart(6)} ms`);
}

const daemon = await startDaemon();
const explore = (model, source, count) => async () => {
  const body = JSON.stringify({ model, source, files: { a: 'text' } });
  const response = await fetch(`${daemon.url}/v1/explore`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const { complete, orderings } = await response.json();
  assert.deepEqual([complete, orderings.length], [true, count]);
};
const fetches = "for (let i = 0; i < 6; i++) fetch('a').then(() => console.log(i));";
await time('six fetch calls, chrome: 720 orders', explore('chrome', fetches, 720));
await time('six fetch calls, firefox: 720 orders', explore('firefox', fetches, 720));
await time('four fs.readFile calls, node24: 24 orders', explore('node24', "for (let i = 0; i < 4; i++) require('fs').readFile('a', () => console.log(i));", 24));
await daemon.stop();

const folder = mkdtempSync(join(tmpdir(), 'tickd-bench-'));
const paths = Array.from({ length: FILES }, (_, i) => join(folder, `${i}.js`));
paths.forEach((path, i) => writeFileSync(path, SOURCES[i % SOURCES.length].replace('ID', i)));
execFileSync(TICKD, ['check', '--update', ...paths], { stdio: 'ignore' });
await time(`tickd check, ${FILES} files`, () => assert.match(execFileSync(TICKD, ['check', folder], { encoding: 'utf8' }), new RegExp(`^${FILES} passed`)));
rmSync(folder, { recursive: true });
