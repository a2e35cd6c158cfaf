// Runs programs on a real Node.js. $RUNTIMES holds nodeNN/bin/node (see install-nodes).
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

function runNode(binary, { request, source }) {
  const cwd = mkdtempSync(join(tmpdir(), 'case-'));
  const main = request.module ? 'main.mjs' : 'main.js';
  for (const [name, text] of Object.entries({ ...request.files, [main]: source })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return new Promise((resolve) => {
    const child = spawn(binary, [main], { cwd, stdio: ['ignore', 'pipe', 'ignore'], timeout: 10000, env: {} });
    let text = '';
    child.stdout.setEncoding('utf8').on('data', (chunk) => { text += chunk; });
    child.on('close', (exitCode) => {
      rmSync(cwd, { recursive: true });
      resolve({ output: text ? text.replace(/\n$/, '').split('\n') : [], exitCode });
    });
  });
}

/** `width` is how many programs may run at once. */
export function openNode(model) {
  const binary = join(process.env.RUNTIMES, model, 'bin/node');
  return { width: 2, run: (program) => runNode(binary, program), close() {} };
}
