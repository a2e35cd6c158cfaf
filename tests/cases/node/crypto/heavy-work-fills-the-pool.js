// about: four long derivations end after a timer, and a fifth job waits for the first of them
// hosts: node
// order: fixed
const crypto = require('crypto');
let finished = 0;
for (let job = 0; job < 4; job++) crypto.pbkdf2('secret', 'salt', 60000, 64, 'sha512', () => finished++);
crypto.randomBytes(1, () => console.log('fifth job waited', finished > 0));
setImmediate(() => console.log('immediate', finished));
