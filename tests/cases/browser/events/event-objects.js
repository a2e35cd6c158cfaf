// about: the state of an event before, during and after its dispatch
// hosts: browser
// order: fixed
// request: {"html": "<button id=b>go</button><button id=off disabled>no</button>"}
const attempt = (f) => { try { f(); } catch (error) { console.log(error.name); } };
class Ping extends CustomEvent {}
const event = new Ping('ping', { cancelable: true, detail: 7 });
const target = new (class extends EventTarget {})();
target.addEventListener('ping', () => { event.preventDefault(); console.log('passive', event.defaultPrevented); }, { passive: true });
target.addEventListener('ping', () => {
  attempt(() => target.dispatchEvent(event));
  event.preventDefault();
  event.stopImmediatePropagation();
});
target.addEventListener('ping', () => console.log('never'));
console.log(target.dispatchEvent(event), event.detail, event instanceof Ping, event.target === target, event.currentTarget);
attempt(() => new Event());
attempt(() => Event('x'));
attempt(() => new Node());
attempt(() => target.dispatchEvent({}));
document.onclick = (click) => {
  console.log(String(click), click.detail, click.button, click.composedPath().length, click.target.id);
  click.target.click();
};
document.getElementById('b').click();
document.getElementById('off').click();
