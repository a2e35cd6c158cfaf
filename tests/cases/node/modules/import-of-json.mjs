// about: an imported JSON file is the object that require gives, and the main ES module is no CommonJS main
// hosts: node
// order: fixed
// since: 18
// request: {"files": {"data.json": "{\"n\": 1}"}}
import data from './data.json' with { type: 'json' };
import { createRequire } from 'node:module';
console.log(data.n, data === createRequire(import.meta.url)('./data.json'));
console.log(process.mainModule, import.meta.url === `file://${process.argv[1]}`);
