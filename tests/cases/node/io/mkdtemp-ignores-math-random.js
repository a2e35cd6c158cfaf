// about: mkdtemp makes distinct folders without calling Math.random
// hosts: node
// order: fixed
const fs = require('fs');
let calls = 0;
Math.random = () => ++calls * 0;
const folders = [fs.mkdtempSync('made-'), fs.mkdtempSync('made-')];
console.log(calls, folders[0] === folders[1], folders[0].length);
for (const folder of folders) fs.rmdirSync(folder);
