// about: a constant is not assigned before its declaration, and parameters and variables hide a function's name
// hosts: node
// order: fixed
/* eslint-disable no-const-assign, no-func-assign */
function attempt(action) {
  try { console.log(action()); } catch (error) { console.log(error.name, error.message); }
}
attempt(() => { local = 1; const local = 2; });
attempt(() => { outer = 1; });
attempt(() => { [outer] = [1]; });
const outer = 2;
attempt(() => { outer = 1; });
attempt(() => { outer++; });
attempt(() => (function own() { 'use strict'; own = 1; })());
attempt(() => (function own(own) { return [own, eval('own')]; })(3));
attempt(() => (function own(own = 4) { return (() => eval('own'))(); })());
attempt(() => (function own() { return eval('typeof own'); })());
attempt(() => (function own() { var own = 5; return [own, eval('own')]; })());
attempt(() => (function own(early = own) { var own = 6; return [typeof early, own]; })());
for (const source of ['({ a } = {}) => { const a = 1; }', '({ a = 1 }) => { let a; }', '({ a }) => { let a; }',
  '([a], b = 1) => { class a {} }', '({ a } = {}) => { var a; { let a; } }', '(function (a = 1) { let arguments; })'])
  attempt(() => eval(source)([]));
