// about: a script may declare its own origin, postMessage and navigator
// hosts: browser
// order: fixed
const origin = 1;
function postMessage(text) {
  console.log(text, origin, typeof window.origin);
}
var navigator = 5;
var localStorage = 6;
postMessage(`${typeof navigator} ${typeof localStorage}`);
