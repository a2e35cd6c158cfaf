// about: assigning the private fields of a Timeout changes what it calls and when
// hosts: node
// order: fixed
const swapped = setTimeout(() => console.log('original'), 1);
swapped._onTimeout = () => console.log('replacement');
setTimeout(() => console.log('silenced'), 1)._onTimeout = null;
let beats = 0;
setTimeout(function () {
  console.log('beat', ++beats, this._idleTimeout);
  this._repeat = beats < 3 ? beats * 2 : null;
  if (beats === 3) slowDown();
}, 1);

function slowDown() {
  const late = setTimeout(() => console.log('stretched'), 1);
  late._idleTimeout = 120;
  late.refresh();
  setInterval(function () {
    console.log('once');
    this._idleTimeout = -1;
  }, 5);
}
