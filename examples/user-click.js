// A user's click against click()
//
// Microtasks run whenever the stack empties. After a user's click that is between two listeners.
// click() keeps its caller on the stack, so they wait until both listeners have run.
const button = document.querySelector('#button');

for (const name of ['first', 'second']) {
  button.addEventListener('click', (event) => {
    const source = event.isTrusted ? 'user' : 'click()';
    console.log(`${source}: ${name} listener`);
    queueMicrotask(() => console.log(`${source}: microtask of the ${name}`));
  });
}

button.click();

// Models: chrome firefox
// HTML: <button id="button">Click</button>
// Events: [{"at": 100, "type": "click", "target": "#button"}]
