// The iterators of interfaces that hold pairs. They walk by index, so they see the edits that are made meanwhile.
const { unsupported } = require('native:run');

/**
 * Gives the function that makes the iterators of one interface.
 * @type {(name: string) => (currentPairs: () => string[][], view: (pair: string[]) => unknown) => any}
 */
function liveIterators(name) {
  const prototype = Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), {
    [Symbol.toStringTag]: { value: `${name} Iterator` },
    [Symbol.for('nodejs.util.inspect.custom')]: { value: () => unsupported(`printing an iterator of ${name}`) },
  });
  return (currentPairs, view) => {
    let index = 0;
    const next = () => {
      const pairs = currentPairs();
      return index < pairs.length ? { value: view(pairs[index++]), done: false } : { value: undefined, done: true };
    };
    return Object.create(prototype, { next: { value: next } });
  };
}

module.exports = { liveIterators };
