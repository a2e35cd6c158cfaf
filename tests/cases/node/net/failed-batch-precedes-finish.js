// about: the callbacks of a failed batch of writes come before finish
// hosts: node
// order: fixed
console.log('start');
{ const server = require('net').createServer({ allowHalfOpen: true }, (s) => {
s.on('data', (v) => { console.log('s data 58', String(v), s.readyState); setImmediate(() => { console.log('turn59'); }); });
s.on('end', (v) => { console.log('s end 60', s.bytesRead, s.readyState); setImmediate(() => { console.log('turn61'); }); });
s.on('finish', (v) => { console.log('s finish 62', s.bytesWritten, s.readyState);  });
s.on('error', (v) => { console.log('s error 64', v.message.split(' 127.')[0], s.readyState);  });
s.on('close', (v) => { console.log('s close 66', v, s.readyState); setImmediate(() => { console.log('turn67'); }); });
s.once('data', () => { s.cork(); s.write('w76', (e) => { console.log('written77', e && e.code); }); s.write('w78', (e) => { console.log('written79', e && e.code); }); s.uncork(); });
s.on('end', () => {  if (s.allowHalfOpen) s.end(); });
s.write('w84', (e) => { console.log('written85', e && e.code); }); process.nextTick(() => { s.destroy(); });
server.close(() => { console.log('closed95'); });
}).listen(0, '127.0.0.1', () => {
const c = require('net').connect({ port: server.address().port, host: '127.0.0.1',  }, () => { c.cork(); c.write('w105', (e) => { console.log('written106', e && e.code); }); c.write('w107', (e) => { console.log('written108', e && e.code); }); c.uncork(); process.nextTick(() => { c.end('bye'); });
});
c.on('data', (v) => { console.log('c data 111', String(v), c.readyState); setImmediate(() => { console.log('turn112'); }); });
c.on('end', (v) => { console.log('c end 113', c.bytesRead, c.readyState);  });
c.on('finish', (v) => { console.log('c finish 115', c.bytesWritten, c.readyState);  });
c.on('error', (v) => { console.log('c error 117', v.message.split(' 127.')[0], c.readyState);  });
c.on('close', (v) => { console.log('c close 119', v, c.readyState);  });
c.once('data', () => { c.write('w121', (e) => { console.log('written122', e && e.code); }); });
c.on('end', () => {  if (c.allowHalfOpen) c.end(); });
c.write('w137', (e) => { console.log('written138', e && e.code); }); }); }
