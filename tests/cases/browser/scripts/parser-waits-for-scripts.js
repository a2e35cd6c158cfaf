// about: tasks run while the parser waits for a script; Chrome has often received the next one by then
// hosts: browser
// order: racy
// request: {"html":"<script>const mark = (name) => { console.log(name); setTimeout(() => console.log('timer of', name)); }; mark('first')<\/script><script src=a.js><\/script><script>mark('second')<\/script><script src=b.js><\/script>","files":{"a.js":"mark('a')","b.js":"mark('b')"}}
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
