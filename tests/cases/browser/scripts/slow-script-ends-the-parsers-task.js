// about: after a script of over 30 ms, Firefox lets an urgent task, but no ordinary one, go before the document is interactive
// hosts: browser
// order: fixed
document.addEventListener('readystatechange', () => console.log(document.readyState), { once: true });
scheduler.postTask(() => console.log('ordinary'));
scheduler.postTask(() => console.log('urgent'), { priority: 'user-blocking' });
for (const end = performance.now() + 50; performance.now() < end;);
