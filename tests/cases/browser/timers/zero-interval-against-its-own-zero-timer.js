// about: whether the next run of a zero interval is queued before or after what its callback queues
// hosts: browser
// order: fixed
setTimeout(() => {
  let runs = 0;
  const id = setInterval(() => {
    const mine = ++runs;
    console.log('interval', mine);
    setTimeout(() => console.log('timeout', mine), 0);
    if (mine === 2) clearInterval(id);
  }, 0);
}, 100);
