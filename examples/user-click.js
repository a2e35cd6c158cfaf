// A user's click against click()
//
// Microtasks run whenever the stack empties. After a user's click that is between two listeners.
// click() keeps its caller on the stack, so they wait until both listeners have run.
//
// The playground plays the user. On the command line that takes a request:
//   jq -Rs '{source: ., events: [{at: 100, type: "click", target: "button"}]}' user-click.js |
//     tickd run --model chrome --request -
const button = document.body.appendChild(document.createElement('button'));

for (const name of ['first', 'second']) {
  button.addEventListener('click', (event) => {
    const source = event.isTrusted ? 'user' : 'click()';
    console.log(`${source}: ${name} listener`);
    queueMicrotask(() => console.log(`${source}: microtask of the ${name}`));
  });
}

button.click();

// Models: chrome firefox
// Events: [{"at": 100, "type": "click", "target": "button"}]
// Before: click(): second listener -> click(): microtask of the first
