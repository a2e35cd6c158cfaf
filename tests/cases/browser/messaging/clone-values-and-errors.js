// about: what structuredClone copies, moves and refuses
// hosts: browser
// order: fixed
const probe = (name, f) => {
  try {
    console.log(name, String(f()));
  } catch (error) {
    console.log(name, error.name, error.message);
  }
};
const refused = { arrow: () => 1, symbol: Symbol('s'), promise: Promise.resolve(), weak: new WeakMap(), proxy: new Proxy({}, {}), window, body: document.body, event: new Event('x'), url: new URL('http://a/'), signal: AbortSignal.abort(), port: new MessageChannel().port1, channel: new MessageChannel(), iterator: [].values() };
for (const [name, value] of Object.entries(refused)) probe(name, () => structuredClone({ value }));
probe('cycle', () => { const a = { d: new Date(5), m: new Map([[1, /x/g]]) }; a.a = a; const b = structuredClone(a); return [b.a === b, +b.d, b.m.get(1)]; });
probe('class', () => JSON.stringify(structuredClone(new (class A { x = 1; get [Symbol.toStringTag]() { return 'Event'; } })())));
probe('error', () => { const e = structuredClone(Object.assign(new RangeError('r', { cause: 1 }), { extra: 2 })); return [e, e.cause, e.extra]; });
probe('aggregate', () => { const e = structuredClone(new AggregateError([1], 'm')); return [e.name, e.errors]; });
probe('exception', () => { const e = structuredClone(new DOMException('m', 'AbortError')); return [e instanceof DOMException, e.name, e.message]; });
const buffer = new ArrayBuffer(4);
probe('twice', () => structuredClone(0, { transfer: [buffer, buffer] }));
probe('move', () => [structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength]);
probe('detached', () => structuredClone(buffer));
probe('move detached', () => structuredClone(0, { transfer: [buffer] }));
probe('move object', () => structuredClone(0, { transfer: [{}] }));
probe('move number', () => structuredClone(0, { transfer: [1] }));
probe('nothing', () => structuredClone());
const { port1, port2 } = new MessageChannel();
probe('own port', () => port1.postMessage(0, [port1]));
probe('port twice', () => postMessage(0, '*', [port2, port2]));
probe('moved port', () => { structuredClone(port2, { transfer: [port2] }); structuredClone(port2, { transfer: [port2] }); });
probe('closed port', () => { port1.close(); return structuredClone(port1, { transfer: [port1] }); });
probe('closed post', () => port1.postMessage(() => 1));
probe('window function', () => postMessage(() => 1));
probe('origin', () => postMessage(0, 'nonsense'));
probe('new port', () => new MessagePort());
probe('closed broadcast', () => { const c = new BroadcastChannel('c'); c.close(); c.postMessage(1); });
probe('broadcast function', () => new BroadcastChannel('c').postMessage(() => 1));
probe('reason', () => JSON.stringify(AbortSignal.abort().reason.message));
probe('controller', () => { const c = new AbortController(); c.abort(); return JSON.stringify(c.signal.reason.message); });
probe('new signal', () => new AbortSignal());
probe('negative', () => AbortSignal.timeout(-1));
probe('any', () => AbortSignal.any([1]));
probe('event', () => { const e = new MessageEvent('m', { data: 0, origin: 5 }); return [e.data, typeof e.origin, e.source, e.ports.length, e.ports === e.ports, Object.isFrozen(e.ports), new MessageEvent('m').data === null]; });
const timed = AbortSignal.timeout(1);
timed.onabort = () => console.log(timed.reason.message);
