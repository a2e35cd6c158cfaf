// about: the named exports of a CommonJS file are those that its text shows, and it runs in import order
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"first.mjs": "console.log(\"first\")", "assigned.cjs": "console.log(\"assigned\"); exports.a = 1; module.exports[\"b\"] = 2; // exports.no = 0\nObject.defineProperty(exports, \"c\", { value: 3 }); exports[\"hid\" + \"den\"] = 4;", "literal.js": "const x = 1; module.exports = { x, y: x, z: 1, w: x };", "passed.cjs": "module.exports = require(\"./assigned.cjs\");"}}
import './first.mjs';
import * as assigned from './assigned.cjs';
import * as literal from './literal.js';
import * as passed from './passed.cjs';
import EventEmitter, { once } from 'events';
import { createRequire } from 'module';
for (const namespace of [assigned, literal, passed]) console.log(Object.keys(namespace).join());
console.log(assigned.a, assigned.default.hidden, once === EventEmitter.once);
const require = createRequire(import.meta.url);
console.log(require('./assigned.cjs') === assigned.default, require.main, Object.keys(import.meta).join());
