// Starts the built daemon on a free port, for tests and benchmarks.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const TICKD = process.env.TICKD ?? fileURLToPath(new URL('../../build/tickd', import.meta.url));

const SANITIZER_REPORT = /\w+Sanitizer|: runtime error: /;

/**
 * Resolves once the daemon listens. `stop` ends it, by default without draining, and throws unless it exits with 0 and neither it
 * nor a worker printed a sanitizer report.
 * @param {string[]} args options of `tickd serve`
 * @param {Record<string, string>} env added to this process's environment
 * @param {'ignore' | 'pipe'} stdout what becomes of the request log
 * @returns {Promise<{url: string, pid: number, stdout: import('node:stream').Readable | null,
 *   stop: (signal?: NodeJS.Signals) => Promise<void>}>}
 */
export async function startDaemon(args = [], env = {}, stdout = 'ignore') {
  const child = spawn(TICKD, ['serve', '--port', '0', ...args], {
    // Whoever names a number of workers gets no more, unless they ask for spares too.
    env: { ...process.env, ...(args.includes('--workers') && { TICKD_SPARE_WORKERS: '0' }), ...env },
    stdio: ['ignore', stdout, 'pipe'],
  });
  const killChild = () => child.kill('SIGKILL');
  process.once('exit', killChild);
  // Workers share the daemon's standard error, so this also waits for them.
  const closed = once(child, 'close').finally(() => process.off('exit', killChild));
  let stderr = '';

  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => {
      stderr += text;
      const ready = /^tickd listening on (\S+)\n/m.exec(stderr);
      if (ready) resolve(ready[1]);
    });
    closed.then(() => reject(new Error(`tickd ended before it listened:\n${stderr}`)), reject);
  });

  /** @param {NodeJS.Signals} signal */
  async function stop(signal) {
    child.kill(signal);
    const [code, fatalSignal] = await closed;
    assert.doesNotMatch(stderr, SANITIZER_REPORT, stderr);
    assert.equal(code, 0, `tickd ended with ${fatalSignal ?? code}:\n${stderr}`);
  }

  // Test hooks pass their context as the first argument, so only a string counts as a signal.
  return { url, pid: Number(child.pid), stdout: child.stdout, stop: (signal) => stop(typeof signal === 'string' ? signal : 'SIGINT') };
}
