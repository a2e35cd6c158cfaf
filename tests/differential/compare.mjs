// Holds tickd against a real runtime on one program.
const REAL_RUNS = 12;

const key = ({ output, exitCode }) => JSON.stringify([output, exitCode ?? null]);

async function ask(url, operation, request) {
  const response = await fetch(`${url}/v1/${operation}`, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(request) });
  return response.json();
}

/** The orders that the search does not find, or null if it was cut before it could tell. */
async function missedOf(url, request, orders) {
  const { orderings = [], complete = true } = await ask(url, 'explore', request);
  const found = new Set(orderings.map(key));
  const missed = orders.filter((order) => !found.has(order));
  return missed.length && !complete && !orderings.some((o) => o.status === 'unsupported') ? null : missed;
}

/**
 * Runs the real runtime until it prints tickd's typical order, or `everyOrder` times.
 * `same`: it printed the typical order. `racy`: several others. `atypical`: one other, every time.
 * `stalled`: it printed several orders (or `isLoaded`), and some need a longer stall than the default jitter.
 * `cut`: the search ended before it found a real order.
 * `mismatch`: it printed an order that tickd does not have, or always one that needs a stall.
 */
export async function compare(url, real, model, program, { everyOrder, isLoaded }) {
  const request = { ...program.request, source: program.source, model };
  const answer = await ask(url, 'run', request);
  const orders = new Set();
  for (let run = 0; run < (everyOrder || (answer.choices ? REAL_RUNS : 3)); run++) {
    if (orders.add(key(await real.run(program))).has(key(answer)) && !everyOrder) return { verdict: 'same' };
  }
  const missed = await missedOf(url, request, [...orders]);
  if (!missed) return { verdict: 'cut' };
  const report = [`tickd ${key(answer)} ${answer.error?.message ?? answer.detail ?? ''}`, ...(missed.length ? missed : [...orders]).slice(0, 3).map((order) => `real  ${order}`)];
  const result = (verdict) => ({ verdict, report, isStable: orders.size === 1 });
  if (!missed.length) return result(orders.has(key(answer)) ? 'same' : orders.size > 1 ? 'racy' : 'atypical');
  const impossible = await missedOf(url, { ...request, jitterMs: 100 }, missed);
  return result((orders.size > 1 || isLoaded) && !impossible?.length ? 'stalled' : 'mismatch');
}
