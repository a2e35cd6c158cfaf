// about: a stack starts with the error's title at its first reading and names the functions that were running
// hosts: node
// order: fixed
const show = ({ stack }, count) => console.log(stack.split('\n').slice(0, count).map((line) => line.replace(/\(.*:(\d+):\d+\)/, 'line $1')).join(' |'));
class Refusal extends Error {
  constructor(message) {
    super(message);
    this.name = 'Refusal';
  }
}
class Maker {
  constructor() {
    this.error = new Refusal('no');
  }
}
function make() {
  return new Maker().error;
}
const error = make();
show(error, 4);
error.message = 'later';
show(error, 1);
show(Object.create(error), 1);
error.stack = 'replaced';
show(error, 2);

function hidden(target) {
  Error.captureStackTrace(target, hidden);
  return target;
}
function visible() {
  return hidden({ name: 'Plain', message: 'object' });
}
show(visible(), 2);
show(Object.freeze(new TypeError()), 2);
console.log(Object.keys(make()).join(), JSON.stringify(new Error('a')));

Error.stackTraceLimit = 1;
show(make(), 9);
Error.prepareStackTrace = (thrown, sites) => `${thrown.message} in ${sites.length} frame`;
show(new Error('prepared'), 9);
