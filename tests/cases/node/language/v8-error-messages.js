// about: further errors, and the first line of a stack, as V8 words them
// hosts: node
// order: fixed
const sources = [
  'let a;delete a.x',
  'new (class A{})().foo()',
  '(new Map).foo()',
  'class A{static m(){super.x()}};A.m()',
  '[1].map()',
  '(([a])=>1)()',
  'Promise.all()',
  '(({x})=>1)()',
  '(function({x}){})(null)',
  '(function f(){f()})()',
  '[].length=-1',
  'Object.create(null)+""',
  'new Proxy(1,1)',
  'Object.defineProperty(1,"a",{})',
  'Object.freeze([1]).push(1)',
  '{',
  'a b',
  '1 2',
  'a "x"',
  'if (a {}',
  '@',
  '[1 2]',
  '({a:1 b:2})',
  'else{}',
  '(function f(){}).bind().toString()',
  'Object.getOwnPropertyNames(new Error("a"))',
  'Object.getOwnPropertyNames(new AggregateError([],"a",{cause:1}))',
  'e=new Error("a");e.name="X";e.message="b";e.stack.split("\\n")[0]',
  'class F extends Error{};new F("a").stack.split("\\n")[0]',
  'o={name:"N",message:"m"};Error.captureStackTrace(o);o.stack.split("\\n")[0]',
  'o={};Error.captureStackTrace(o);o.stack.split("\\n")[0]',
];
(async () => {
  for (const source of sources) {
    try {
      console.log(JSON.stringify(await eval(source)));
    } catch (error) {
      console.log(JSON.stringify(`${error.name}: ${error.message}`));
    }
  }
})();
