// Node's own queues.
export const always = true;

export const statements = [
  { weight: 2, make: (g) => g.code`process.nextTick(() => {${g.block('tick')}});` },
  { weight: 2, make: (g) => g.code`setImmediate(() => {${g.block('immediate')}});` },
];
