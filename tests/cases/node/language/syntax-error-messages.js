// about: common syntax errors have the wording of each engine
// hosts: node browser
// order: fixed
const sources = [
  'let a = ;',
  'f(1',
  'f(1;',
  '}',
  'let a;let a',
  'const a',
  '"abc',
  '`abc',
  'function f(){await g()}',
  'break',
  '/a',
  'function(){}',
  'try{}',
  'import a from "a"',
  'export {}',
  'let a = {;',
  '/* a',
  'return',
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
