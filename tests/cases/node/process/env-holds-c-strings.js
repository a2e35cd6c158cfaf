// about: process.env keeps only what a C environment can hold
// hosts: node
// order: fixed
// since: 14
const { env } = process;
env['A=B'] = 'dropped';
env.CUT = 'before\0after';
console.log(env['A=B'], env.CUT, require('util').types.isProxy(env));
const attempts = [() => (env[Symbol.iterator] = 1), () => Object.defineProperty(env, 'SEVEN', { value: 7 })];
for (const attempt of attempts) {
  try {
    attempt();
    console.log(typeof env.SEVEN);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
if (global.structuredClone) console.log(structuredClone(env).CUT);
