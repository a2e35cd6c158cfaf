// Conversations over loopback. Each has a server of its own, and one side always hangs up.
const HOST = "'127.0.0.1'";
const NET = "require('net')";

const write = (g, s) => `${s}.write('${g.name('w')}', (e) => { ${g.log('written', 'e && e.code')} });`;
const act = (g, s) => g.pick(
  '', write(g, s), write(g, s), `${write(g, s)} ${write(g, s)}`, `${s}.setNoDelay();`,
  `${s}.cork(); ${write(g, s)} ${write(g, s)} ${s}.uncork();`, `${s}.pause(); setImmediate(() => ${s}.resume());`,
);
const hangUp = (g, s) => g.pick(
  `${s}.end();`, `${s}.end('bye');`, `${s}.end(() => { ${g.log('ended')} });`, `${s}.destroy();`, `${s}.destroySoon();`,
  `${s}.destroy(new Error('mine'));`, g.major >= 16 ? `if (!${s}.writableEnded) ${s}.resetAndDestroy();` : `${s}.end();`,
);
const sometime = (g, action) => g.pick(
  action, action, `process.nextTick(() => { ${action} });`, `setImmediate(() => { ${action} });`,
  `setImmediate(() => setImmediate(() => { ${action} }));`,
);

/** Logs every event, and the turn in which it came. */
function watch(g, s) {
  const log = (event, detail) => `${s}.on('${event}', (v) => { ${g.log(`${s} ${event} `, detail, `${s}.readyState`)} ${g.pick('', `setImmediate(() => { ${g.log('turn')} });`)} });`;
  return [
    log('data', 'String(v)'), log('end', `${s}.bytesRead`), log('finish', `${s}.bytesWritten`), log('error', "v.message.split(' 127.')[0]"), log('close', 'v'),
    `${s}.once('data', () => { ${act(g, s)} });`,
    `${s}.on('end', () => { ${g.pick('', '', write(g, s))} if (${s}.allowHalfOpen) ${s}.end(); });`,
  ].join('\n');
}

function conversation(g) {
  const options = () => g.pick('', '', 'allowHalfOpen: true');
  const leaver = g.pick('server', 'client', 'both');
  const script = (s, side) => `${act(g, s)} ${[side, 'both'].includes(leaver) ? sometime(g, hangUp(g, s)) : ''}`;
  return g.code`{ const server = ${NET}.createServer({ ${options()} }, (s) => {
    ${watch(g, 's')}
    ${script('s', 'server')}
    server.close(() => { ${g.log('closed')} });${g.block('connection')}}).listen(0, ${HOST}, () => {
    const c = ${NET}.connect({ port: server.address().port, host: ${HOST}, ${options()} }, () => { ${script('c', 'client')}${g.block('connect')}});
    ${watch(g, 'c')}
    ${g.pick('', act(g, 'c'))} }); }`;
}

function refused(g) {
  return g.code`{ const server = ${NET}.createServer().listen(0, ${HOST}, () => {
    const c = ${NET}.connect(server.address().port, ${HOST}); ${g.pick('', write(g, 'c'), 'c.end();', 'c.destroy();')}
    ${g.pick('server.close();', 'process.nextTick(() => server.close());')}
    c.on('error', (e) => { ${g.log('refused', 'e.code', 'e.syscall')} }).on('close', (v) => {${g.block('close', 'v')}}); }); }`;
}

export const statements = [{ weight: 2, make: conversation }, { make: refused }];
