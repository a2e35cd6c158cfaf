// about: the signal option, handleEvent, window.event and createEvent
// hosts: browser
// order: fixed
// request: {"html": "<p id=p></p>"}
const attempt = (action) => { try { action(); } catch (error) { console.log(error.name); } };
const controller = new AbortController();
const { signal } = controller;
const again = () => console.log('first added without a signal');
p.addEventListener('x', () => { console.log('aborts', event.type); controller.abort(); }, { signal });
p.addEventListener('x', () => console.log('never'), { signal });
p.addEventListener('x', again);
p.addEventListener('x', again, { signal });
p.addEventListener('x', { name: 'object', handleEvent(e) { console.log(this.name, e.detail, e.composedPath().length); } });
const old = document.createEvent('CustomEvent');
attempt(() => p.dispatchEvent(old));
old.initCustomEvent('x', true, false, 7);
p.dispatchEvent(old);
p.addEventListener('x', () => console.log('never'), { signal });
p.dispatchEvent(old);
console.log(window.event, old.bubbles, old.cancelable);
attempt(() => p.addEventListener('x', again, { signal: {} }));
attempt(() => document.createEvent('nonsense'));
const key = new KeyboardEvent('keydown', { key: 'k', code: 'KeyK', ctrlKey: true });
console.log(key.key, key.code, key.ctrlKey, key.repeat, new InputEvent('input', { data: 1 }).data, new FocusEvent('blur').relatedTarget);
