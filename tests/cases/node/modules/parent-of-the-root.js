// about: path.parse splits '..' only where it follows the root
// hosts: node
// order: fixed
for (const path of ['/..', '/../', '/a/..', '//..', '..']) console.log(JSON.stringify(require('path').parse(path)));
