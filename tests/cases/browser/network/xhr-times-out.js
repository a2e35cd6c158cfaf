// about: a timeout can end a request before its reply arrives
// hosts: browser
// order: racy
// request: {"files": {"a.txt": "A"}}
const request = new XMLHttpRequest();
request.open('GET', 'a.txt');
request.timeout = 1;
for (const type of ['load', 'timeout', 'loadend']) request.addEventListener(type, () => console.log(type, request.readyState, request.status));
request.send();
