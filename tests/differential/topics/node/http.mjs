// One HTTP exchange on loopback at a time, with work queued from its events. Each exchange starts when all earlier
// timers have run, so that its turns race with nothing.
const WAIT_MS = 150;

/** A listener that logs, and queues work that ends within the turn. */
const listener = (g, event) => {
  const name = g.name(event);
  const later = g.pick('process.nextTick', 'Promise.resolve().then', 'setImmediate');
  return `.on('${event}', () => { console.log('${name}'); ${later}(() => console.log('after ${name}')); })`;
};
const listeners = (g, ...events) => events.map((event) => g.pick('', listener(g, event), listener(g, event))).join('');

const answer = (g) =>
  g.pick(
    'res.end();',
    "res.end('a', () => console.log('answered'));",
    "res.write('a', () => console.log('written')); res.write('b'); res.end();",
    "res.writeHead(204); res.end('a');",
    "res.setHeader('Content-Length', 2); res.write('a'); process.nextTick(() => res.end('b'));",
    'req.pipe(res);',
    "req.resume().on('end', () => res.end('a'));",
    "Promise.resolve().then(() => res.end('a'));",
    "res.flushHeaders(); res.write('a'); res.end(() => console.log('answered'));",
    'res.destroy();',
  );

const exchange = (g) => g.code`if (!global.serves) global.serves = setTimeout(() => {
  const http = require('http');
  const agent = ${g.pick('false', 'undefined', 'new http.Agent({ keepAlive: true })')};
  const server = http.createServer((req, res) => {
    req${listeners(g, 'data', 'end', 'aborted', 'close')};
    res${listeners(g, 'finish', 'close')};
    ${answer(g)}
  }).listen(0, '127.0.0.1', () => {
    const options = { host: '127.0.0.1', port: server.address().port, agent, method: '${g.pick('POST', 'PUT')}' };
    const req = http.request(options, (res) => res${listeners(g, 'data', 'end', 'close')}.resume());
    req${listeners(g, 'socket', 'finish', 'response', 'close')}.on('error', (error) => console.log(error.code));
    ${g.pick('req.end();', "req.end('x');", "req.write('x'); req.end('y');")}
    setTimeout(() => { (agent || http.globalAgent).destroy(); server.close(); }, ${WAIT_MS});
  });
}, ${WAIT_MS});`;

export const statements = [{ weight: 20, make: exchange }];
