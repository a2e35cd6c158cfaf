// Animation frames and a MutationObserver
//
// The observer is a microtask, so it runs between two callbacks of one frame.
// A callback that is requested during a frame waits for the next.
const box = document.createElement('div');
new MutationObserver(() => console.log('observer: the box is', box.className)).observe(box, { attributes: true });

requestAnimationFrame(() => {
  console.log('frame 1, first callback');
  box.className = 'moved';
  requestAnimationFrame(() => console.log('frame 2'));
});

requestAnimationFrame(() => console.log('frame 1, second callback'));

// Models: chrome firefox
// Output:
// frame 1, first callback
// observer: the box is moved
// frame 1, second callback
// frame 2
