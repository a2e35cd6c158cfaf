// about: timers, process and console are the globals, even after those were replaced
// hosts: node
// order: fixed
const original = setTimeout;
global.setTimeout = null;
console.log(require('timers').setTimeout === original, require('process') === process, require('console') === console);
console.log(require('module').builtinModules.includes('fs'), module instanceof require('module'));
console.log(process.mainModule === module);
