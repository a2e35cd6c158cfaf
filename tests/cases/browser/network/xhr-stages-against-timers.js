// about: the stages of a reply may share a task or let a timer in between
// hosts: browser
// order: racy
// request: {"files": {"a.txt": "A"}}
setTimeout(() => {
  const request = new XMLHttpRequest();
  request.open('GET', 'a.txt');
  request.onreadystatechange = () => {
    const state = request.readyState;
    console.log('state', state);
    setTimeout(() => console.log('timer from', state), 0);
  };
  request.send();
}, 100);
