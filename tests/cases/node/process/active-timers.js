// about: a running timeout counts as active, and a running immediate or an unref'd timer does not
// hosts: node
// order: fixed
// since: 16
const seen = [];
const look = () => seen.push(process.getActiveResourcesInfo().join() || 'none');
setTimeout(look, 5000).unref();
setTimeout(() => {
  setImmediate(look);
  look();
}, 1);
look();
process.on('exit', () => console.log(seen.join(' / ')));
