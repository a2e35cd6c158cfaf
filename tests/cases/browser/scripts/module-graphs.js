// about: imports run once, depth first, through folders and cycles; a top-level await holds back only importers
// hosts: browser
// order: fixed
// request: {"html":"<script type=module>import { b } from './lib/a.mjs'; console.log('first', b, document.currentScript, import.meta.url === import.meta.resolve('./'))<\/script><script type=module>import './slow.mjs'; console.log('after slow')<\/script><script type=module src=lib/b.mjs><\/script><script type=module>import './lib/b.mjs'; console.log('last')<\/script>","files":{"lib/a.mjs":"export { b } from './b.mjs'; import '../c.js'; console.log('a', import.meta.url.split('/').slice(3).join())","lib/b.mjs":"import './a.mjs'; export const b = 2; console.log('b')","c.js":"console.log('c')","slow.mjs":"console.log('slow'); await new Promise((resolve) => addEventListener('load', resolve)); console.log('slow ends')"}}
addEventListener('load', () => console.log('load'));
