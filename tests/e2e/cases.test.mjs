// Every recorded case, on every model that it was recorded on, through a real daemon: its typical order, and all its orders.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { CASES, findCases } from '../oracle/cases.mjs';
import { faultsOf } from '../oracle/judge.mjs';
import { startDaemon, TICKD } from './daemon.mjs';

// A sanitized build has no heap images, so each run of a search would boot its model again.
const EXPLORES = !TICKD.includes('build-asan');

function readPending() {
  const entries = readFileSync(join(CASES, 'pending.txt'), 'utf8').match(/^[^#\s]\S*/gm) ?? [];
  return new Set(findCases(entries.map((entry) => join(CASES, entry))).map((c) => c.name));
}

describe('recorded cases', { concurrency: 4 }, () => {
  const pending = readPending();
  let daemon;
  before(async () => {
    daemon = await startDaemon(['--cpu-ms', EXPLORES ? '2000' : '20000']);
  });
  after(() => daemon.stop());

  for (const c of findCases([CASES])) {
    if (pending.has(c.name)) {
      it(`${c.name} is still pending`, async () => {
        assert.ok((await faultsOf(daemon.url, c)).length, 'It passes: take it out of tests/cases/pending.txt');
      });
    } else {
      it(c.name, async () => {
        const faults = [...await faultsOf(daemon.url, c), ...(EXPLORES ? await faultsOf(daemon.url, c, { explore: true }) : [])];
        assert.ok(!faults.length, faults.join('\n'));
      });
    }
  }
});
