// about: Chrome settles two import() calls of one module in either order, after its microtasks; Firefox does in order, among them
// hosts: browser
// order: racy
// request: {"files":{"lib.js":"console.log('lib'); (async () => { for (let i = 0; i < 4; i++) console.log('tick', await i); })();"}}
import('./lib.js').then(() => console.log('first'));
import('./lib.js').then(() => console.log('second'));
