// Words for how a run ended, and for the lines that a view leaves out.
import { h, plural } from './dom.js';

/** @typedef {Pick<import('./api.js').Run, 'status' | 'exitCode' | 'output' | 'error' | 'errors' | 'limit'>} Outcome */

/**
 * What went wrong in a run, or null if nothing did.
 * @param {Outcome} outcome
 */
export function troubleOf({ exitCode, error, errors, limit }) {
  const fault = error ?? limit ?? errors?.[0];
  if (fault) return h('span', { class: 'trouble' }, fault.name && `${fault.name}: `, fault.message);
  return exitCode ? h('span', { class: 'trouble' }, `Exit code ${exitCode}`) : null;
}

/**
 * @param {number} count
 * @param {'earlier' | 'more'} where
 */
export const omitted = (count, where) => count > 0 && h('span', { class: 'omitted' }, `… ${plural(count, `${where} line`)}`);
