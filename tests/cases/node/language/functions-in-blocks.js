// about: a function that is declared in a block of sloppy code is copied to a variable outside it
// hosts: node
// order: fixed
/* eslint-disable no-case-declarations, no-func-assign, no-redeclare */
function twice() {
  {
    function f() { return 1; }
    function f() { return 2; }
  }
  return f();
}
function twiceInSwitch(which) {
  switch (which) {
    case 1: function f() { return 1; } break;
    case 2: function f() { return 2; }
  }
  return f();
}
function nested() {
  {
    function f() { return 1; }
    { function f() { return 2; } }
  }
  return f();
}
function sameObject() {
  let inside;
  {
    function f() {}
    f.mark = 'marked';
    inside = f;
  }
  return [inside === f, f.mark];
}
function assigned() {
  {
    f = 'before';
    function f() {}
    f = 'after';
  }
  return f;
}
function behindLet() {
  {
    let f = 1;
    { function f() {} function f() {} }
  }
  return typeof f;
}
function behindLaterLet() {
  {
    { function f() {} }
    let f = 1;
  }
  return typeof f;
}
function behindParameter(f) {
  { function f() {} function f() {} }
  return f;
}
function behindCatch() {
  try { throw 1; } catch (f) { { function f() { return 'hoisted'; } } }
  return f();
}
function inIf() {
  if (true) function f() { return 1; }
  else function f() { return 2; }
  return f();
}
function inEval() {
  eval('{ function f() { return 1; } function f() { return 2; } }');
  return f();
}
function generator() {
  { function* f() {} }
  return typeof f;
}
for (const test of [twice, twiceInSwitch, nested, sameObject, assigned, behindLet, behindLaterLet,
  behindParameter, behindCatch, inIf, inEval, generator]) {
  try { console.log(test.name, test(2)); } catch (error) { console.log(test.name, error.name); }
}
