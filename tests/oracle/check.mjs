#!/usr/bin/env node
// Holds a running daemon against the recordings, on every runtime that a case was recorded on.
// usage: check.mjs --url URL [--explore] [--quiet | --names] [CASE_OR_FOLDER...]
//   by default the order of a plain run must be one that the real runtime printed
//   --explore  every real order must be found, and a "fixed" case must have no other
//   --quiet    prints only the totals
//   --names    prints only the names of the cases that fail
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { CASES, findCases } from './cases.mjs';
import { faultsOf } from './judge.mjs';

const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { url: { type: 'string' }, explore: flag, quiet: flag, names: flag },
});

const cases = findCases(positionals.length ? positionals : [relative('.', CASES) || '.']);
let failed = 0;
for (const c of cases) {
  const faults = await faultsOf(values.url, c, values);
  if (!faults.length) continue;
  failed++;
  if (!values.quiet) console.log(values.names ? c.name : faults.join('\n'));
}
if (!values.names) console.log(`${cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed || !cases.length ? 1 : 0;
