// about: once a slow script has made Chrome's parser stop, it need not pause again after the last one
// hosts: browser
// order: racy
// request: {"html":"<script>for (const end = performance.now() + 40; performance.now() < end;);<\/script><p>"}
document.addEventListener('readystatechange', () => console.log(document.readyState), { once: true });
scheduler.postTask(() => console.log('task'));
