// about: an interval's third run against a later timeout of three periods
// hosts: browser
// order: racy
setTimeout(() => {
  let runs = 0;
  const id = setInterval(() => console.log('interval', ++runs), 40);
  setTimeout(() => { console.log('timeout'); clearInterval(id); }, 120);
}, 100);
