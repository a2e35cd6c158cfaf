// Holds tickd against a real runtime on one program.
const REAL_RUNS = 12;
const SEEDS = 400;

const key = ({ output, exitCode }) => JSON.stringify([output, exitCode ?? null]);

async function simulate(url, request) {
  const response = await fetch(`${url}/v1/run`, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(request) });
  return response.json();
}

async function someSeedGives(url, request, orders) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    if (orders.has(key(await simulate(url, { ...request, seed })))) return true;
  }
  return false;
}

/**
 * `same`: the real runtime printed tickd's typical order.
 * `racy`: it printed several other orders, and tickd can print one of them.
 * `atypical`: it printed one other order every time, which tickd can print too.
 * `mismatch`: it printed only orders that tickd cannot.
 */
export async function compare(url, real, model, program) {
  const request = { ...program.request, source: program.source, model };
  const answer = await simulate(url, request);
  const orders = new Set();
  for (let run = 0; run < (answer.choices ? REAL_RUNS : 3); run++) {
    if (orders.add(key(await real.run(program))).has(key(answer))) return { verdict: 'same' };
  }
  const isPossible = answer.choices && await someSeedGives(url, request, orders);
  const possible = orders.size > 1 ? 'racy' : 'atypical';
  const report = [`tickd ${key(answer)} ${answer.error?.message ?? answer.detail ?? ''}`, ...[...orders].slice(0, 3).map((order) => `real  ${order}`)];
  return { verdict: isPossible ? possible : 'mismatch', report, isStable: orders.size === 1 };
}
