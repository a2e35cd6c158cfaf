// about: a large file takes a trip for each piece, so it typically arrives after a small one that was asked for later
// hosts: node
// order: racy
const fs = require('fs');
fs.writeFileSync('large', 'é'.repeat(3e6));
fs.writeFileSync('small', 'é');
fs.readFile('large', 'utf8', (error, text) => {
  console.log('large', text.length, /^é+$/.test(text.slice(0, 3e5)));
  fs.unlinkSync('large');
  fs.unlinkSync('small');
});
fs.readFile('small', 'utf8', (error, text) => console.log('small', text));
