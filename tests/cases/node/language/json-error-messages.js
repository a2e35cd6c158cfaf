// about: the errors of JSON.parse and JSON.stringify have the wording of each engine
// hosts: node browser
// order: fixed
const sources = [
  'JSON.stringify(1n)',
  'JSON.parse("")',
  'JSON.parse("{")',
  'JSON.parse("{bad json}")',
  'JSON.parse("abc")',
  'JSON.parse("not json")',
  'JSON.parse()',
  'JSON.parse({})',
  'JSON.parse("[1,]")',
  'JSON.parse("[1 2]")',
  'JSON.parse(\'{"a":1,}\')',
  'JSON.parse(\'{"a" 1}\')',
  'JSON.parse(\'{"a":1 "b"}\')',
  'JSON.parse(\'{"a":1\')',
  'JSON.parse("[1")',
  'JSON.parse("[")',
  'JSON.parse(\'{"a"\')',
  'JSON.parse(\'{"a":\')',
  'JSON.parse(\'{"a":1,\')',
  'JSON.parse(\'"abc\')',
  'JSON.parse("1 x")',
  'JSON.parse("01")',
  'JSON.parse("-")',
  'JSON.parse("1.x")',
  'JSON.parse("1e")',
  'JSON.parse("tru")',
  'JSON.parse(\'"\\\\x"\')',
  'JSON.parse(\'"\\\\u12x"\')',
  'JSON.parse(\'"a\\nb"\')',
  'JSON.parse("<!DOCTYPE html><html><body></body></html>")',
  'JSON.parse(\'{"name": "someone",\\n "age": oops, "city": "somewhere"}\')',
  'JSON.parse(\'{"name": "someone",\\n "age": 1, city: "somewhere"}\')',
  'JSON.parse(\'{"name": "someone", "age": x}\')',
  'let a={};a.self=a;JSON.stringify(a)',
  'let a={b:{c:[]}};a.b.c.push(a);JSON.stringify(a)',
  'class N{};let a=new N;a.b={c:{d:{e:{f:a}}}};JSON.stringify({a})',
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
