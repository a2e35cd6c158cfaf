// about: an error prints its stack under its class's name, then its own keys and its cause
// hosts: node
// order: fixed
class QuotaError extends Error {}
const withStack = (error) => Object.assign(error, { stack: `Error: ${error.message}\n    at job (jobs.js:1:1)` });
console.log(withStack(new QuotaError('full')));
console.log({ error: Object.assign(withStack(new Error('lost')), { code: 'E_LOST' }) });
console.log(Object.defineProperty(withStack(new Error('outer')), 'cause', { value: 'inner' }));
console.log(Object.assign(new Error('no frames'), { stack: '' }));
console.log('%o', Object.assign(new Error('hidden'), { stack: 'short' }));
