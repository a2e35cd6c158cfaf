// Holds a daemon's answers for one case against the case's recording.
const TIMEOUT_MS = 60000;

const key = ({ output, exitCode }) => JSON.stringify([output, exitCode ?? null]);

async function post(url, body) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  return response.json();
}

// The default order must be one that the real runtime printed, and the run must have reached its end.
async function runFault(url, request, real) {
  const run = await post(`${url}/v1/run`, request);
  const finished = run.status === 'completed' || run.status === 'uncaught';
  if (finished && real.includes(key(run))) return null;
  const ending = run.status === 'completed' ? '' : ` (${run.status}: ${JSON.stringify(run.error ?? run.limit)})`;
  return `got ${key(run)}${ending}, real ${real.join(' or ')}`;
}

// Every real order must be found, and a "fixed" case must have no other. The standard allows all that a browser does.
async function exploreFault(url, request, real, racy) {
  const { orderings } = await post(`${url}/v1/explore`, request);
  const found = orderings.map(key);
  const missed = real.find((order) => !found.includes(order));
  if (missed) return `missed ${missed}`;
  if (!request.model.startsWith('node')) {
    const standard = await post(`${url}/v1/explore`, { ...request, model: 'browser', limits: { cpuMs: 200 } });
    const allowed = new Set(standard.orderings.map(key));
    const lacking = standard.complete && found.find((order) => !allowed.has(order));
    if (lacking) return `browser lacks ${lacking}`;
  }
  return !racy && found.length > 1 ? `invented ${found.find((order) => !real.includes(order))}` : null;
}

// Runs a case on every model that it was recorded on. Returns a line for each distinct fault, with the
// models that have it; none means a pass.
export async function faultsOf(url, c, { explore = false } = {}) {
  const models = [...new Set(c.orderings.flatMap((o) => Object.keys(o.seen)))];
  if (!models.length) return [`${c.path}: has no recording`];
  const modelsByFault = new Map();
  for (const model of models) {
    const real = c.orderings.filter((o) => o.seen[model]).map(key);
    const request = { ...c.request, source: c.source, model };
    const fault = await (explore ? exploreFault : runFault)(url, request, real, c.racy).catch((error) => error.message);
    if (fault) modelsByFault.set(fault, [...(modelsByFault.get(fault) ?? []), model]);
  }
  return [...modelsByFault].map(([fault, affected]) => `${c.path} [${affected.join(' ')}]: ${fault}`);
}
