// The all-orders view: every output that the program can have, the races behind them, and a way to replay each.
import { bodyOf } from './api.js';
import { byId, fill, h, plural } from './dom.js';
import { follow } from './follow.js';
import { omitted, troubleOf } from './outcome.js';
import { currentModel, edit, state, subscribe, update } from './store.js';

/**
 * @typedef {import('./outcome.js').Outcome & {schedule: string}} Order
 * @typedef {{orderings: number[], why: string}} Race
 * @typedef {{model: string, complete: boolean, bound?: string, orderings: Order[], races: Race[]}} Search
 */

const ORDERS_A_PAGE = 24;
const RACES_SHOWN = 3;
const LINES = 12;
const LINES_BEFORE = 3;

/** The body of the request that this view shows the answer to. */
export const exploreBody = () => bodyOf({ ...state.request, schedule: '' }, currentModel()?.host);

/** @param {Order} order */
function replay({ schedule }) {
  edit({ schedule });
  update({ view: 'run' });
  byId('tab-run').focus();
}

/**
 * The index of the first line that differs, or the length if none does.
 * @param {string[]} output
 * @param {string[]} other
 */
function partingOf(output, other) {
  const index = output.findIndex((line, at) => line !== other[at]);
  return index < 0 ? output.length : index;
}

/**
 * An order's lines around the place where it leaves the typical order. The typical one is set against the next.
 * @param {Order[]} orders
 * @param {number} index
 */
function lines(orders, index) {
  const { output } = orders[index];
  const parting = orders.length > 1 ? partingOf(output, orders[index === 0 ? 1 : 0].output) : 0;
  const first = Math.max(0, Math.min(parting - LINES_BEFORE, output.length - LINES));
  const shown = output.slice(first, first + LINES);
  return [
    omitted(first, 'earlier'),
    ...shown.map((line, at) => h('span', { class: line === orders[0].output[first + at] ? 'printed' : 'printed parting' }, line)),
    omitted(output.length - first - shown.length, 'more'),
    output.length === 0 && h('span', { class: 'omitted' }, 'Prints nothing'),
  ];
}

/** @param {Element} card */
function markIfReplayed(card) {
  card.ariaCurrent = String(card.getAttribute('value') === state.request.schedule);
  return card;
}

/**
 * @param {Order[]} orders
 * @param {number} index
 */
function card(orders, index) {
  const order = orders[index];
  return markIfReplayed(h('button', { class: 'card order', value: order.schedule, onclick: () => replay(order) },
    h('span', { class: 'order-head' },
      h('strong', {}, `Order ${index + 1}`), index === 0 && h('span', { class: 'badge' }, 'typical'), h('span', { class: 'action' }, 'Replay ›')),
    ...lines(orders, index),
    troubleOf(order)));
}

/**
 * One page of cards at a time, so that thousands of orders cost no more than a few.
 * @param {Order[]} orders
 */
function pages(orders) {
  const grid = h('div', { class: 'orders' });
  const range = h('span', { class: 'muted', role: 'status' });
  let first = 0;
  const previous = h('button', { onclick: () => turn(-ORDERS_A_PAGE) }, 'Previous');
  const next = h('button', { onclick: () => turn(ORDERS_A_PAGE) }, 'Next');

  /** @param {number} offset */
  function turn(offset) {
    first += offset;
    const last = Math.min(orders.length, first + ORDERS_A_PAGE);
    fill(grid, ...Array.from({ length: last - first }, (_, at) => card(orders, first + at)));
    fill(range, `${first + 1} to ${last} of ${plural(orders.length, 'order')}`);
    previous.disabled = first === 0;
    next.disabled = last === orders.length;
  }

  turn(0);
  return [orders.length > ORDERS_A_PAGE && h('div', { class: 'pager' }, range, previous, next), grid];
}

/** @param {Search} search */
function raceList({ races, orderings }) {
  const items = races.map((race) => h('li', {}, race.why, ' ',
    ...race.orderings.map((index) => h('button', { class: 'link', onclick: () => replay(orderings[index]) }, `Order ${index + 1}`))));
  const rest = items.splice(RACES_SHOWN);
  return h('section', { class: 'card races' },
    h('h2', {}, 'Races'),
    h('ul', {}, ...items),
    rest.length > 0 && h('details', {}, h('summary', {}, plural(rest.length, 'more race')), h('ul', {}, ...rest)));
}

/** @param {Search} search */
function verdict({ model, complete, bound, orderings: { length } }) {
  /** @param {string} tone @param {string} claim @param {import('./dom.js').Child[]} more */
  const notice = (tone, claim, ...more) => h('p', { class: `notice ${tone}` }, h('strong', {}, claim), ' ', ...more);
  if (!complete) {
    return notice('warn', `At least ${plural(length, 'order')} under ${model}.`,
      'The search was cut by ', h('code', {}, bound), ', so there may be others.');
  }
  if (length === 1) return notice('good', `One order under ${model}.`, 'However the timing falls within the jitter, the program prints this.');
  return notice('warn', `${plural(length, 'order')} under ${model}.`, 'Marked lines differ from the typical order. Choose one to step through it.');
}

/** @param {Search} search */
function render(search) {
  const { length } = search.orderings;
  const badge = byId('orders-badge');
  fill(badge, length.toLocaleString('en'), !search.complete && '+');
  badge.hidden = length < 2;
  return [verdict(search), search.races.length > 0 && raceList(search), ...pages(search.orderings)];
}

export function startOrders() {
  const element = h('div', { class: 'answer' });
  fill(byId('view-orders'), element);
  // A run that met no choice has no other order, which spares most programs a search.
  const question = () => (state.view === 'orders' || state.run?.choices ? exploreBody() : null);
  follow({ element, route: 'explore', question, render, forget: () => (byId('orders-badge').hidden = true) });
  subscribe(['request'], () => element.querySelectorAll('.order').forEach(markIfReplayed));
}
