// Every recorded case, on every model that it was recorded on, through a real daemon: its typical order, and all its orders.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { CASES, findCases } from '../oracle/cases.mjs';
import { faultsOf } from '../oracle/judge.mjs';
import { startDaemon, TICKD } from './daemon.mjs';

// A sanitized build has no heap images, so each run of a search would boot its model again.
const EXPLORES = !TICKD.includes('build-asan');

describe('recorded cases', { concurrency: 4 }, () => {
  let daemon;
  before(async () => {
    daemon = await startDaemon(['--cpu-ms', EXPLORES ? '2000' : '20000']);
  });
  after(() => daemon.stop());

  for (const c of findCases([CASES])) {
    it(c.name, async () => {
      const faults = [...await faultsOf(daemon.url, c), ...(EXPLORES ? await faultsOf(daemon.url, c, { explore: true }) : [])];
      assert.ok(!faults.length, faults.join('\n'));
    });
  }
});
