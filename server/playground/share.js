// Takes the program elsewhere: as a link that holds it, or as a curl command.
import { bodyOf } from './api.js';
import { compareBody } from './compare.js';
import { byId, h } from './dom.js';
import { decodeLink, encodeLink } from './link.js';
import { exploreBody } from './orders.js';
import { currentModel, load, state, subscribe, update } from './store.js';

const QUIET_MS = 500;

const currentLink = async () => new URL(await encodeLink({ ...state.request, view: state.view, compared: state.compared }), location.href).href;

/** @returns {[route: string, body: object]} */
function currentQuestion() {
  if (state.view === 'compare') return ['compare', compareBody()];
  if (state.view === 'orders') return ['explore', exploreBody()];
  return ['run', bodyOf(state.request, currentModel()?.host)];
}

/** A shell expands nothing in a quoted here-document and sets no limit on its size, and no line of JSON can end it. */
function curlCommand() {
  const [route, body] = currentQuestion();
  const url = new URL(`v1/${route}`, location.href).href.replaceAll("'", '%27');
  // JSON leaves these control characters as they are, and a terminal would act on them.
  const json = JSON.stringify(body, null, 2).replace(/[\x7f-\x9f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  return `curl --globoff '${url}' -H 'Content-Type: application/json' --data-binary @- <<'JSON'\n${json}\nJSON\n`;
}

/**
 * Copies the text and shows it too, since browsers keep the clipboard from a page that plain HTTP brought from another machine.
 * @param {string} title
 * @param {string} text
 */
async function offer(title, text) {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  const field = h('textarea', { readonly: true, rows: 8, 'aria-label': title }, text);
  /** @type {HTMLDialogElement} */
  const dialog = h('dialog', { class: 'card offer', 'aria-label': title, onclose: () => dialog.remove() },
    h('h2', {}, title),
    field,
    h('form', { method: 'dialog' },
      h('span', { class: copied ? 'badge good' : 'muted' }, copied ? 'Copied to the clipboard' : 'Copy the selected text'),
      h('button', { class: 'primary' }, 'Done')));
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}

/**
 * Loads the program that an address holds, or says why it cannot.
 * @param {string} address
 * @returns {Promise<void>}
 */
async function openLink(address) {
  const { hash } = new URL(address);
  document.getElementById('link-problem')?.remove();
  if (!hash) return;
  try {
    const { view = 'run', compared = null, ...request } = await decodeLink(hash);
    load(request);
    update({ view, compared });
  } catch (error) {
    /** @type {HTMLElement} */
    const notice = h('p', { id: 'link-problem', class: 'notice bad', role: 'alert' },
      /** @type {Error} */ (error).message, ' ', h('button', { class: 'link', onclick: () => notice.remove() }, 'Dismiss'));
    document.querySelector('main')?.before(notice);
  }
}

/** Opens the page's own link. From then on the address follows the program, so a reload loses nothing. */
export async function startSharing() {
  byId('toolbar').append(
    h('button', { onclick: () => offer('This request as a curl command', curlCommand()) }, 'Copy as curl'),
    h('button', { class: 'primary', onclick: async () => offer('A link that holds this program', await currentLink()) }, 'Share'));
  await openLink(location.href);
  addEventListener('hashchange', ({ newURL }) => openLink(newURL));
  let timer = 0;
  subscribe(['request', 'view', 'compared'], () => {
    clearTimeout(timer);
    timer = setTimeout(async () => history.replaceState(null, '', await currentLink()), QUIET_MS);
  });
}
