// about: a port that is signalled in the first poll is served ahead of the sockets
// hosts: node
// order: fixed
// since: 12
console.log('start');
{ const server = require('net').createServer({  }, (s) => {
s.on('data', (v) => { console.log('s data 1', String(v), s.readyState); setImmediate(() => { console.log('turn2'); }); });
s.on('end', (v) => { console.log('s end 3', s.bytesRead, s.readyState); setImmediate(() => { console.log('turn4'); }); });
s.on('finish', (v) => { console.log('s finish 5', s.bytesWritten, s.readyState);  });
s.on('error', (v) => { console.log('s error 7', v.message.split(' 127.')[0], s.readyState);  });
s.on('close', (v) => { console.log('s close 9', v, s.readyState); setImmediate(() => { console.log('turn10'); }); });
s.once('data', () => { s.cork(); s.write('w19', (e) => { console.log('written20', e && e.code); }); s.write('w21', (e) => { console.log('written22', e && e.code); }); s.uncork(); });
s.on('end', () => { s.write('w23', (e) => { console.log('written24', e && e.code); }); if (s.allowHalfOpen) s.end(); });
s.write('w29', (e) => { console.log('written30', e && e.code); }); s.write('w31', (e) => { console.log('written32', e && e.code); }); process.nextTick(() => { s.end(); });
server.close(() => { console.log('closed38'); });
  { const { port1, port2 } = new (require('worker_threads').MessageChannel)(); port1.on('message', (v) => { if (v === 2) port1.close();
    console.log('message47', v);
  }); port2.postMessage(1); port2.postMessage(2); }
}).listen(0, '127.0.0.1', () => {
const c = require('net').connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true }, () => { c.cork(); c.write('w56', (e) => { console.log('written57', e && e.code); }); c.write('w58', (e) => { console.log('written59', e && e.code); }); c.uncork(); 
});
c.on('data', (v) => { console.log('c data 61', String(v), c.readyState); setImmediate(() => { console.log('turn62'); }); });
c.on('end', (v) => { console.log('c end 63', c.bytesRead, c.readyState); setImmediate(() => { console.log('turn64'); }); });
c.on('finish', (v) => { console.log('c finish 65', c.bytesWritten, c.readyState);  });
c.on('error', (v) => { console.log('c error 67', v.message.split(' 127.')[0], c.readyState);  });
c.on('close', (v) => { console.log('c close 69', v, c.readyState); setImmediate(() => { console.log('turn70'); }); });
c.once('data', () => { c.write('w75', (e) => { console.log('written76', e && e.code); }); c.write('w77', (e) => { console.log('written78', e && e.code); }); });
c.on('end', () => { c.write('w83', (e) => { console.log('written84', e && e.code); }); if (c.allowHalfOpen) c.end(); });
 }); }
