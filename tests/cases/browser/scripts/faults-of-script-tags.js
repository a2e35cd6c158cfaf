// about: a syntax error, a throw or a missing file ends only its own script, and lines count from the start of the page
// hosts: browser
// order: fixed
// request: {"html":"<script>addEventListener('error', (e) => console.log('error', e.error?.name ?? e.target.id, e.lineno), true); document.addEventListener('load', (e) => console.log('loaded', e.target.id, document.currentScript), true); onunhandledrejection = () => console.log('unhandled')<\/script>\n<script>\nlet = = 1<\/script>\n<script>\n\nnull.x<\/script><script id=gone src=gone.js><\/script><script id=broken src=broken.js><\/script><script id=good src=lib/good.js?v=1>console.log('ignored text')<\/script><script id=late defer src=gone2.js><\/script>","files":{"broken.js":"\n\n\n)","lib/good.js?v=1":"queueMicrotask(() => console.log('microtask', document.currentScript.id))"}}
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
