#!/usr/bin/env node
// Runs seeded random programs on real runtimes and on tickd, and shrinks each mismatch to a small case.
// usage: RUNTIMES=DIR fuzz.mjs [--models node10,chrome] [--topics fs,net] [--from SEED] [--count N]
//                              [--findings N] [--atypical] [--runs N] [--loaded] [--out FOLDER]
// It stops after --findings mismatches. --atypical also counts a typical order that is not the real one.
// With --runs, each program runs that often for real, and the search must find every order that it prints.
// --loaded is for a busy machine: an order that tickd has with jitterMs 100 counts as a stall, even if it comes every time.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startDaemon } from '../e2e/daemon.mjs';
import { hostOf, openReal } from '../oracle/real.mjs';
import { compare } from './compare.mjs';
import { generate, loadTopics, render, smaller } from './program.mjs';

const PROGRESS_EVERY = 50;

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    models: text('node10,node11,node18,node22,node26'), topics: text(''), from: text('1'), count: text('100'),
    findings: text('3'), runs: text('0'), out: text('build/findings'), atypical: { type: 'boolean' }, loaded: { type: 'boolean' },
  },
});
const models = values.models.split(',');
const daemon = await startDaemon(['--workers', '1']);
const tally = { same: 0, racy: 0, atypical: 0, stalled: 0, cut: 0, mismatch: 0 };
let findings = 0;
const describeTally = () => Object.entries(tally).map(([verdict, count]) => `${count} ${verdict}`).join(', ');

// The first line that a real runtime prints is slow, and must not count as time spent in the program.
const sourceOf = (tree) => `console.log('start');\n${render(tree)}`;

async function shrink(found, judge) {
  for (const tree of smaller(found.tree)) {
    const result = await judge(tree);
    if (result.verdict === found.verdict && result.isStable >= found.isStable) return shrink({ ...result, tree }, judge);
  }
  return found;
}

function save(model, seed, request, { tree, verdict, report, isStable }) {
  const path = join(values.out, `${model}-${seed}.js`);
  const headers = [`hosts: ${hostOf(model)}`, `order: ${isStable ? 'fixed' : 'racy'}`, `request: ${JSON.stringify(request)}`];
  mkdirSync(values.out, { recursive: true });
  writeFileSync(path, headers.map((header) => `// ${header}\n`).join('') + sourceOf(tree));
  console.log([`${verdict}: ${path}`, render(tree).trimEnd(), ...report, ''].join('\n'));
}

async function trySeed(real, model, topics, seed) {
  const { tree, request } = generate(seed, model, topics);
  const judge = (candidate) => compare(daemon.url, real, model, { request, source: sourceOf(candidate) }, { everyOrder: Number(values.runs), isLoaded: values.loaded });
  const result = await judge(tree);
  tally[result.verdict]++;
  if (seed % PROGRESS_EVERY === 0) console.error(`at seed ${seed}: ${describeTally()}`);
  if (result.verdict !== 'mismatch' && !(values.atypical && result.verdict === 'atypical')) return;
  findings++;
  save(model, seed, request, await shrink({ ...result, tree }, judge));
}

for (const [index, model] of models.entries()) {
  const real = await openReal(model);
  const topics = (await loadTopics(hostOf(model))).filter(({ name, always }) => always || !values.topics || values.topics.split(',').includes(name));
  let next = index;
  await Promise.all(Array.from({ length: real.width }, async () => {
    while (next < Number(values.count) && findings < Number(values.findings)) {
      next += models.length;
      await trySeed(real, model, topics, Number(values.from) + next - models.length);
    }
  }));
  await real.close();
}
await daemon.stop();
console.log(describeTally());
process.exitCode = findings ? 1 : 0;
