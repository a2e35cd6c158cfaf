// Keeps a view in step with the answer to a question that changes as the user types.
import { post } from './api.js';
import { fill, h } from './dom.js';
import { subscribe } from './store.js';

const QUIET_MS = 250;

/**
 * Asks whenever the question has changed and then rested. Until the answer comes, the old one is marked as busy and takes
 * no clicks. Late answers to earlier questions are dropped.
 * @param {object} view
 * @param {HTMLElement} view.element Holds the answer, or the problem.
 * @param {'explore' | 'compare'} view.route
 * @param {() => object | null} view.question The request's body, or null while no answer is needed.
 * @param {(answer: any) => import('./dom.js').Child[]} view.render
 * @param {() => void} [view.forget] Called when the last answer stops being true.
 */
export function follow({ element, route, question, render, forget }) {
  let asked = 'null';
  let timer = 0;
  let controller = new AbortController();

  /** @param {boolean} busy */
  function setBusy(busy) {
    element.ariaBusy = String(busy);
    element.inert = busy;
  }

  /** @param {object} body @param {AbortSignal} signal */
  async function ask(body, signal) {
    const content = await post(route, body, signal).then(render, (problem) => [h('p', { class: 'notice bad' }, problem.message)]);
    if (signal.aborted) return;
    fill(element, ...content);
    setBusy(false);
  }

  subscribe(['request', 'view', 'run', 'compared'], () => {
    const body = question();
    const text = JSON.stringify(body);
    if (text === asked) return;
    asked = text;
    clearTimeout(timer);
    controller.abort();
    controller = new AbortController();
    forget?.();
    setBusy(body !== null);
    if (body) timer = setTimeout(ask, element.hasChildNodes() ? QUIET_MS : 0, body, controller.signal);
    else fill(element);
  });
}
