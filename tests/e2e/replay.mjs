// Rebuilds the queues from a trace as docs/trace.md says, and throws at the first step that does not fit.
const FIRST_IN_FIRST_OUT = ['microtask', 'nextTick', 'immediate'];

// Each returns whether the step fits its queue.
const MOVES = {
  start: ({ waiting }, item, isNew) => isNew && waiting.add(item),
  enqueue: ({ waiting, ready }, item, isNew) => (isNew || waiting.delete(item)) && ready.add(item),
  dequeue: ({ ready, keepsOrder }, item) => (!keepsOrder || ready.values().next().value === item) && ready.delete(item),
  cancel: ({ waiting, ready }, item) => waiting.delete(item) || ready.delete(item),
};

function faultOf(step, index, previous, queues) {
  if (step.time < previous.time || step.turn < previous.turn) return 'goes back in time';
  if (step.cause >= index) return 'precedes its cause';
  if (step.kind !== 'phase' && step.phase !== previous.phase) return 'is in a phase that was not entered';
  if (!MOVES[step.kind]) return null;
  queues[step.queue] ??= { waiting: new Set(), ready: new Set(), keepsOrder: FIRST_IN_FIRST_OUT.includes(step.queue) };
  return MOVES[step.kind](queues[step.queue], step.item, step.item === index) ? null : 'does not fit its queue';
}

// Returns the first step of each item that is left at the end.
export function replay(trace) {
  const queues = {};
  for (const [index, step] of trace.entries()) {
    const fault = faultOf(step, index, trace[index - 1] ?? step, queues);
    if (fault) throw new Error(`step ${index} ${fault}: ${JSON.stringify(step)}`);
  }
  return Object.values(queues).flatMap(({ waiting, ready }) => [...waiting, ...ready]).map((item) => trace[item]);
}
