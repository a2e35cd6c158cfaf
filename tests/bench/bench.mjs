// Loads tickd and then the peer with the same programs, and prints their figures side by side.
import { execFile, spawn } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { startDaemon } from '../e2e/daemon.mjs';
import { residentMb, until } from '../e2e/processes.mjs';
import { freePort } from './ports.mjs';
import { SOURCES } from './programs.mjs';

const CONNECTIONS = 16;
const IDS_PER_LOAD = 100_000_000;

const { values: options } = parseArgs({
  options: { node: { type: 'string', default: process.execPath }, seconds: { type: 'string', default: '10' } },
});
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const outputOf = async (command, args) => (await promisify(execFile)(command, args)).stdout.trimEnd();

/** What load.lua needs of a program. Real Node says what is right. */
async function describeProgram(source) {
  const printed = await outputOf(options.node, ['--eval', source.replace('ID', '"ID"')]);
  return [JSON.stringify({ source }), `"output":${JSON.stringify(printed.split('\n'))}`];
}

async function startPeer() {
  const port = await freePort();
  const peer = spawn(options.node, [here('../oracle/peer.mjs'), String(port)], { stdio: 'inherit' });
  process.once('exit', () => peer.kill());
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false));
  return { url, pid: peer.pid, stop: () => peer.kill() };
}

async function load({ url }, connections, seconds, firstId) {
  const shape = ['--threads', '1', '--connections', `${connections}`, '--duration', `${seconds}s`, '--timeout', '10s'];
  const report = await outputOf('wrk', [...shape, '--script', here('load.lua'), `${url}/v1/run`, '--', `${firstId}`, ...programs]);
  const result = JSON.parse(/^result (.*)$/m.exec(report)[1]);
  if (result.failed || !result.requests) throw new Error(`Answers were wrong or missing:\n${report}`);
  return result;
}

async function measure(server) {
  const briefly = Math.ceil(options.seconds / 3);
  try {
    await load(server, CONNECTIONS, briefly, IDS_PER_LOAD);
    const { requests, seconds } = await load(server, CONNECTIONS, options.seconds, 2 * IDS_PER_LOAD);
    const memory = residentMb(server.pid);
    const { medianUs } = await load(server, 1, briefly, 3 * IDS_PER_LOAD);
    return { 'requests a second': requests / seconds, 'one client, median µs': medianUs, 'resident MB': memory };
  } finally {
    await server.stop();
  }
}

const programs = (await Promise.all(SOURCES.map(describeProgram))).flat();
const tickd = await measure(await startDaemon());
const peer = await measure(await startPeer());

const printRow = (name, ...cells) => console.log(name.padEnd(22) + cells.map((cell) => cell.padStart(14)).join(''));
console.log(`${availableParallelism()} cores of ${cpus()[0].model}; peer on Node ${await outputOf(options.node, ['--version'])}`);
printRow('', 'tickd', 'peer', 'tickd / peer');
for (const name of Object.keys(tickd)) {
  printRow(name, tickd[name].toFixed(0), peer[name].toFixed(0), (tickd[name] / peer[name]).toFixed(2));
}
