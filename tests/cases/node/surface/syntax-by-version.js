// about: syntax that a version predates is a syntax error
// hosts: node
// order: fixed
const sources = ['a?.b', 'a?.5:1', 'a ?? b', 'a ??= b', 'a ||= b', 'a &&= b', '1_000', 'class A { x = 1 }', 'class A { static x = 1 }',
  'class A { #x = 1 }', 'class A { static {} }', 'class A { static m() {} get x() {} }', '{ using x = y }', 'using = 1',
  '(a = b?.c) => 1', '(a = /x??y?.#z/) => "?."', '`${a}?.${b}??`'];
for (const source of sources) {
  try {
    new Function(source);
    console.log(source, 'parses');
  } catch (error) {
    console.log(source, error.name, error.message);
  }
}
