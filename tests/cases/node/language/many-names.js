// about: a function with many names resolves each of them as a short one does
// hosts: node
// order: fixed
const some = (prefix) => Array.from({ length: 40 }, (_, i) => `${prefix}${i} = ${i}`).join();
const NAMES = `let ${some('l')}; var ${some('v')};`;

function show(code, parameters = '') {
  try {
    console.log(code, '=>', String(Function(parameters, NAMES + code)()));
  } catch (error) {
    console.log(code, '=>', error.name);
  }
}

show('return [l0, l39, v0, v39, typeof missing]');
show('{ let l1 = "a"; { let l2 = "b"; v0 = l1 + l2 + l3; } v1 = l2; } return [v0, v1, l1]');
show('{ let v1 = "inner"; v0 = () => () => v1 + l5; } return [v0()(), v1]');
show('{ let gone = 1; } return typeof gone');
show('const fixed = 1; (() => { fixed = 2; })()');
show('early; let early');
show('let l7');
show('var l7');
show('let v7');
show('{ var deep; } let deep');
show('{ let twice; { var twice; } }');
show('{ function f() { return 1; } function f() { return 2; } v0 = f(); } return [v0, typeof f]');
show('try { throw 1; } catch (l1) { v0 = l1 + 10; } return [v0, l1]');
show('try {} catch (e) { let e; }');
show('with ({ l1: "with", v1: "too" }) { let l2 = "own"; return [l1, v1, l2, l3, (() => l1 + l4)()]; }');
show('const o = { l1: 0, f() { return this === o; } }; with (o) { l1 = 5; return [f(), o.l1]; }');
show('class C { static me() { return C; } } const D = C; C = 0; return D.me() === D');
show('{ let l1 = "block"; return eval("l1 + l2 + v3"); }');
show('eval("var added = l3"); return added');
show('const fs = []; for (let l0 = 0; l0 < 2; l0++) fs.push(() => l0); return fs.map((f) => f())');
show('var a = "body"; return [a, b(), c()]', 'a = "parameter", b = () => a, c = () => typeof v1');
show('return [p3, q()]', `${some('p')}, q = () => p39 + typeof l1`);
show('let a', 'a');
(0, eval)(`var ${some('g')}; function g1() {}`);
console.log(g1, g39);
