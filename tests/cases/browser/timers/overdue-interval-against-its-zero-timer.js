// about: an interval whose callback outlasts its period, against a zero timer from the end of that callback
// hosts: browser
// order: fixed
let runs = 0;
const id = setInterval(() => {
  console.log('interval', ++runs);
  if (runs === 2) return clearInterval(id);
  const start = Date.now();
  while (Date.now() - start < 70);
  setTimeout(() => console.log('zero'), 0);
}, 40);
