// about: flatMap takes a microtask more for each value where yield* awaits it
// hosts: node
// order: fixed
// since: 18
console.log('start');
{ ((s) => { for (const n of ["end","finish","close","drain","pause","resume","unpipe","prefinish"]) s.on(n, () => console.log('s10', n));
return s.on('error', (e) => console.log('s10', 'error', e && (e.code || e.message))); })(new (require('stream').Duplex)({  highWaterMark: 1,  read() { console.log('read4'); Promise.resolve().then(() => { this.n = (this.n || 0) + 1; if (this.n <= 3) this.push('r' + this.n); else if (this.n === 4) this.push(null); }); },
write(c, _, cb) { console.log('write6'); setImmediate(() => { cb(); }); },
final(cb) { console.log('final9'); Promise.resolve().then(() => { cb(); }); },
})).flatMap((c) => [c, c]).reduce((a, c) => a + c).then((v) => { console.log('value12', String(v)); }, (e) => { console.log('rejected13', e && (e.code || e.message)); });
{ let n = 0; (function t() { console.log('hop15', n); if (++n < 30) (n % 6 ? (f) => Promise.resolve().then(f) : process.nextTick)(t); })(); } }
