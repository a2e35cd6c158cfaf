// about: a cycle sees unfinished exports, and a file runs again once it has thrown or left the cache
// hosts: node
// order: fixed
// request: {"files": {"a.js": "exports.done = false; require(\"./b\"); exports.done = true;", "b.js": "console.log(\"b sees\", require(\"./a\").done, module.parent === require.main);", "throws.js": "console.log(\"runs\"); throw new Error(\"thrown\");"}}
console.log(require('./a').done, module.children.length, module.loaded, this === exports, module.id);
for (let i = 0; i < 2; i++) try { require('./throws'); } catch (error) { console.log(error.message); }
delete require.cache[require.resolve('./b')];
module.require('./b');
console.log(Object.keys(require.cache).length, Object.keys(module).filter(isNaN).join());
setImmediate(() => console.log(module.loaded, module.constructor.name));
