// about: a listener's failure is an 'error' event of the process in Node 15, and handleEvent is bound early in 15 and 17
// hosts: node
// order: fixed
// since: 15
process.on('uncaughtException', (error) => {
  console.log('uncaught', error.message);
  if (error.message === 'async' && process.listenerCount('error') === 0) setImmediate(withErrorListener);
});
const target = new EventTarget();
const object = { handleEvent() { console.log('first method', this === object); } };
target.addEventListener('go', object);
object.handleEvent = () => console.log('second method');
target.addEventListener('go', async () => { throw new Error('async'); });
target.addEventListener('go', () => { throw new Error('plain'); });
target.addEventListener('go', () => console.log('last listener'));
try { target.addEventListener('go', {}); } catch (error) { console.log(error.code); }
try { target.dispatchEvent(new Event('go')); } catch (error) { console.log('thrown', error.message); }
function withErrorListener() {
  process.on('error', (error, event) => console.log('error event', error.message, event.type));
  target.dispatchEvent(new Event('go'));
}
