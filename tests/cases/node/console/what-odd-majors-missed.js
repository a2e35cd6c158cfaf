// about: an odd major lacks what was backported to the even one before it after its own end
// hosts: node
// order: fixed
// since: 12
const show = (f) => { try { console.log(f()); } catch (error) { console.log(error.name); } };
const { proxy, revoke } = Proxy.revocable({}, {});
revoke();
show(() => require('util').inspect(proxy));
show(() => typeof Event === 'function' && new Event('a', null).type);
const own = new console.Console({ stdout: process.stdout, groupIndentation: 4 });
own.group();
own.log('indented');
