// The queues that every runtime has. They are in every program, as the measure of everything else.
export const always = true;

export const statements = [
  { weight: 2, make: (g) => g.code`Promise.resolve().then(() => {${g.block('then')}});` },
  { make: (g) => g.code`Promise.resolve().then(() => ${g.log('m').slice(0, -1)}).then(() => ${g.log('m').slice(0, -1)}).then(() => {${g.block('m')}});` },
  { since: 11, make: (g) => g.code`queueMicrotask(() => {${g.block('microtask')}});` },
  { weight: 2, make: (g) => g.code`setTimeout(() => {${g.block('timeout')}}, ${g.pick(0, 0, 25, 25, 60)});` },
];
