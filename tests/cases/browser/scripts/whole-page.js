// about: a script in the head sees no body, and an observer hears of what the parser adds before the next script runs
// hosts: browser
// order: fixed
// request: {"html":"<!DOCTYPE html><html lang=en><head><meta charset=utf-8><meta http-equiv=X-UA-Compatible content=\"IE=edge\"><title>T</title><style>p {}</style><link rel=stylesheet href=a.css><script>console.log(document.body, document.querySelector('title').textContent, document.documentElement.getAttribute('lang'))<\/script></head><body><script>new MutationObserver((records) => console.log(records.map((r) => r.addedNodes[0].nodeName).join())).observe(document.body, { childList: true })<\/script><p>a</p><div><script>console.log(document.currentScript.parentNode.nodeName, document.querySelector('b'))<\/script><b></b></div></body></html>","files":{"a.css":"p {}"}}
console.log(document.querySelector('b').nodeName);
