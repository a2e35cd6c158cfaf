// Reads ordering cases: a program, its header comments, and the recording beside it.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CASES = fileURLToPath(new URL('../cases', import.meta.url));

export function findCases(paths) {
  return paths.flatMap((path) => {
    if (statSync(path).isDirectory()) return findCases(readdirSync(path).sort().map((name) => join(path, name)));
    return /\.m?js$/.test(path) ? [readCase(path)] : [];
  });
}

function readCase(path) {
  const source = readFileSync(path, 'utf8');
  const header = (key) => source.match(new RegExp(`^// ${key}: (.*)$`, 'm'))?.[1].trim();
  const recording = path.replace(/\.m?js$/, '.json');
  const order = header('order');
  if (!header('hosts') || !['fixed', 'racy'].includes(order)) throw new Error(`${path}: needs "hosts" and "order" headers`);
  return {
    path,
    name: relative(CASES, path),
    source,
    recording,
    hosts: header('hosts').split(/\s+/),
    racy: order === 'racy',
    since: Number(header('since') ?? 0),
    request: { ...JSON.parse(header('request') ?? '{}'), ...(path.endsWith('.mjs') && { module: true }) },
    orderings: existsSync(recording) ? JSON.parse(readFileSync(recording, 'utf8')) : [],
  };
}
