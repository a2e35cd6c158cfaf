// The state that the editor and the views share.

/**
 * @typedef {object} Request What the user has written and chosen, in the fields of the HTTP API.
 * @property {string} source
 * @property {string} model A model's name, or '' until the models are known.
 * @property {string} html
 * @property {Record<string, string>} files
 * @property {object[]} events
 * @property {number | null} jitterMs Null for the daemon's default.
 * @property {string} schedule The order to replay, or '' for the typical one.
 *
 * @typedef {object} State
 * @property {Request} request
 * @property {string} view `run`, `compare` or `orders`.
 * @property {string[] | null} compared The models of the compare view; null for its usual ones.
 * @property {import('./api.js').Model[]} models
 * @property {import('./api.js').Run | null} run The latest answer of the run view; null if the request was refused.
 */

/** @type {Request} */
const blankRequest = { source: '', model: '', html: '', files: {}, events: [], jitterMs: null, schedule: '' };

/** @type {State} */
const current = { request: blankRequest, view: 'run', compared: null, models: [], run: null };

/** @type {Readonly<State>} */
export const state = current;

/** @type {{keys: (keyof State)[], listener: () => void}[]} */
const subscriptions = [];

/**
 * Calls the listener after each update that changes one of the keys.
 * @param {(keyof State)[]} keys
 * @param {() => void} listener
 */
export function subscribe(keys, listener) {
  subscriptions.push({ keys, listener });
}

/** @param {Partial<State>} patch */
export function update(patch) {
  const before = { ...current };
  Object.assign(current, patch);
  const due = subscriptions.filter(({ keys }) => keys.some((key) => before[key] !== current[key]));
  for (const { listener } of due) listener();
}

/**
 * Changes some fields of the request. A schedule fits only the request that it was found for, so it is dropped
 * unless the patch gives one.
 * @param {Partial<Request>} patch
 */
export function edit(patch) {
  update({ request: { ...current.request, schedule: '', ...patch } });
}

/**
 * Starts on another program. Without a model of its own, it keeps the present one.
 * @param {Partial<Request>} request
 */
export function load(request) {
  edit({ ...blankRequest, model: current.request.model, ...request });
}

/** The description of the chosen model. */
export const currentModel = () => current.models.find(({ name }) => name === current.request.model);
