// about: a long timeout that stops a short interval may wait for the run that follows its deadline
// hosts: browser
// order: racy
setTimeout(() => {
  let runs = 0;
  const id = setInterval(() => console.log('interval', ++runs), 30);
  setTimeout(() => { console.log('timeout'); clearInterval(id); }, 86);
}, 100);
