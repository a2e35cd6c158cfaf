// What the user must know about a run besides its log: errors, limits and warnings.
import { byId, fill, h, plural } from './dom.js';
import { markFaults, revealLine } from './editor.js';
import { edit, state } from './store.js';
import { place } from './words.js';

/** @typedef {import('./api.js').Fault & {title: string, tone: string}} Notice */

const MOST_SHOWN = 4;

/**
 * @param {import('./api.js').Run} run
 * @returns {Notice[]}
 */
export function noticesOf({ status, error, errors, limit, warnings, traceComplete, trace = [] }) {
  const uncaught = (/** @type {import('./api.js').Fault} */ fault) => ({ ...fault, title: `Uncaught ${fault.name ?? ''}`.replace(/ (Uncaught)?$/, ''), tone: 'bad' });
  const cut = `It holds the first ${plural(trace.length, 'step')}, and the queues stay as they were then. The console has every line.`;
  return [
    error && status === 'unsupported' ? { ...error, title: 'Not supported', tone: 'warn' } : undefined,
    limit && { ...limit, title: `Stopped by the ${limit.name} limit`, tone: 'warn' },
    traceComplete === false ? { title: 'The trace is full', message: cut, tone: 'info' } : undefined,
    ...(errors ?? (error && status === 'uncaught' ? [error] : [])).map(uncaught),
    ...warnings.map((warning) => ({ ...warning, title: warning.name ?? 'Warning', tone: 'warn' })),
  ].filter((notice) => notice !== undefined);
}

/**
 * A syntax error's position is left out of its message, since the notice links to it.
 * @param {import('./api.js').Problem} problem
 * @returns {Notice}
 */
export const refusalOf = ({ name, status, message, line, file }) => ({
  title: status === 422 ? 'Syntax error' : name,
  message: message.replace(/^SyntaxError .*?column \d+: /, ''),
  tone: 'bad',
  line,
  file,
});

/** @param {Notice} notice */
function noticeElement(notice) {
  const { title, message, hint, tone, line } = notice;
  const link = Boolean(line) && h('button', { class: 'link', onclick: () => revealLine(notice) }, place(notice));
  return h('p', { class: `notice ${tone}` }, h('strong', {}, `${title}: `), message, ' ', link, hint && h('span', { class: 'hint' }, hint));
}

/**
 * Shows the notices above the run and at their lines in the editor.
 * @param {Notice[]} notices
 */
export function showNotices(notices) {
  const shown = notices.slice(0, MOST_SHOWN);
  const typical = h('button', { class: 'link', onclick: () => edit({}) }, 'Back to the typical order');
  fill(
    byId('notices'),
    state.request.schedule !== '' && h('p', { class: 'notice' }, 'This replays one possible order. ', typical),
    ...shown.map(noticeElement),
    notices.length > shown.length && h('p', { class: 'muted' }, `And ${notices.length - shown.length} more.`),
  );
  markFaults(shown);
}
