// Installs the build into a folder of its own, and uses it from there.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startDaemon, TICKD } from './daemon.mjs';

const skip = dirname(TICKD).endsWith('-asan') && 'the sanitized build installs nothing';

describe('an installation', { skip }, () => {
  let prefix;
  const installed = (path) => readFileSync(join(prefix, path), 'utf8');
  const tickd = (...args) => execFileSync(join(prefix, 'bin/tickd'), args, { cwd: prefix, encoding: 'utf8' });

  before(() => {
    prefix = mkdtempSync(join(tmpdir(), 'tickd-install-'));
    execFileSync('cmake', ['--install', dirname(TICKD), '--prefix', prefix, '--strip']);
  });
  after(() => rmSync(prefix, { recursive: true }));

  test('runs the examples that come with it', () => {
    const example = 'share/doc/tickd/examples/timers-and-promises.js';
    const printed = execFileSync(TICKD, ['run', '-', '--format', 'plain'], { input: installed(example), encoding: 'utf8' });
    assert.notEqual(printed, '');
    assert.equal(tickd('run', example, '--format', 'plain'), printed);
  });

  test('has a manual page with the options of the commands', () => {
    const manual = installed('share/man/man1/tickd.1').replaceAll('\\-', '-');
    for (const command of ['serve', 'run', 'check'])
      for (const option of tickd(command, '--help').match(/--[a-z-]+/g)) assert.ok(manual.includes(option), option);
  });

  test('has the unit and the notices', () => {
    assert.ok(existsSync(join(prefix, 'lib/systemd/system/tickd.service')));
    assert.match(installed('share/doc/tickd/copyright'), /Fabrice Bellard/);
  });
});

test("the image's health check passes only while the daemon listens", async () => {
  const daemon = await startDaemon(['--workers', '1']);
  const env = { ...process.env, TICKD_PORT: new URL(daemon.url).port };
  const check = () => promisify(execFile)(fileURLToPath(new URL('../../docker/healthcheck', import.meta.url)), { env });
  await check().finally(daemon.stop);
  await assert.rejects(check, { code: 1 });
});
