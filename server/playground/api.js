// The client of the daemon's HTTP API.

/**
 * @typedef {{line?: number | null, column?: number, file?: string}} Position
 * @typedef {Position & {name?: string, message: string, hint?: string}} Fault
 * @typedef {Position & {name: string}} Frame
 * @typedef {Position & {text: string, level: string, phase: string, queue: string, turn: number, time: number}} Line
 * @typedef {{name: string, title: string, version: string, host: string, phases: string[]}} Model
 *
 * @typedef {Position & {
 *   kind: string, time: number, phase: string, turn: number, stack?: Frame[], cause?: number, item?: number,
 *   queue?: string, what?: string, callback?: Frame, due?: number, index?: number, option?: number, options?: number
 * }} Step
 *
 * @typedef {{
 *   model: string, status: string, exitCode: number | null, choices: number, output: string[], log: Line[],
 *   error?: Fault, errors?: Fault[], warnings: Fault[], limit?: Fault, trace?: Step[], traceComplete?: boolean
 * }} Run
 */

/** A request that got no answer, or a problem for one. A syntax error has a position. */
export class Problem extends Error {
  /** @param {Position & {title: string, detail: string, status?: number}} problem */
  constructor({ title, detail, status, line, column, file }) {
    super(detail);
    this.name = title;
    this.status = status;
    this.line = line;
    this.column = column;
    this.file = file;
  }
}

/** The header with the daemon's token, once the user has given it. It lasts as long as the page. */
let authorization = {};

function askForToken() {
  const token = prompt('This daemon needs its token.')?.trim();
  if (token) authorization = { Authorization: `Bearer ${token}` };
  return Boolean(token);
}

/**
 * Rejects with a Problem, or with the signal's reason once it is aborted.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
export async function fetchJson(path, init = {}) {
  let response, answer;
  try {
    response = await fetch(path, { ...init, headers: { ...init.headers, ...authorization } });
    answer = await response.json();
  } catch {
    init.signal?.throwIfAborted();
    throw new Problem({ title: 'No answer', detail: 'The daemon did not answer. Is tickd still running?' });
  }
  if (response.status === 401 && askForToken()) return fetchJson(path, init);
  if (!response.ok) throw new Problem(answer);
  return answer;
}

/**
 * @param {'run' | 'explore' | 'compare'} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export const post = (route, body, signal) =>
  fetchJson(`v1/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });

/**
 * A request as the API takes it: without its empty fields and, for Node, without those of a page.
 * @param {import('./store.js').Request} request
 * @param {string} [host] The host of the model that it is for.
 */
export function bodyOf({ source, model, html, files, events, jitterMs, schedule }, host) {
  const page = host !== 'node';
  return {
    source,
    ...(model && { model }),
    ...(page && html && { html }),
    ...(Object.keys(files).length > 0 && { files }),
    ...(page && events.length > 0 && { events }),
    ...(jitterMs !== null && { jitterMs }),
    ...(schedule && { schedule }),
  };
}
