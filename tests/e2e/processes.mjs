// What Linux tells of a server's processes.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

export const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);

/** The process's state letter and its processor time in clock ticks. One that is gone counts as a zombie. */
export function statusOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return { state: fields[0], ticks: Number(fields[11]) + Number(fields[12]) };
  } catch {
    return { state: 'Z', ticks: 0 };
  }
}

/** One that is gone counts as 0. */
export function residentMb(pid, withChildren = true) {
  try {
    const own = Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
    return withChildren ? childrenOf(pid).reduce((sum, child) => sum + residentMb(child), own) : own;
  } catch {
    return 0;
  }
}

/** Polls until `probe` gives a truthy value, and resolves to that. */
export async function until(probe) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(5)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`This never came true: ${probe}`);
}
