// about: a module that is missing fails its element; one that does not parse, link or finish is reported to the window
// hosts: browser
// order: fixed
// request: {"html":"<script>addEventListener('error', (e) => console.log('error', e.error?.name ?? e.target.id), true); document.addEventListener('load', (e) => console.log('loaded', e.target.id, document.currentScript), true); onunhandledrejection = () => console.log('unhandled')<\/script><script type=module id=missing>import './gone.js'<\/script><script type=module id=mime>import './text.txt'<\/script><script type=module id=bare>import 'bare'<\/script><script type=module id=link>import { no } from './ok.js'<\/script><script type=module id=parse>import './ok.js'; import './broken.js'<\/script><script type=module id=once>import './throws.js'<\/script><script type=module id=twice>import './throws.js'<\/script><script type=module id=late>await 0; throw new URIError()<\/script><script type=module id=ok src=ok.js><\/script>","files":{"text.txt":"console.log('text')","ok.js":"console.log('ok')","broken.js":")","throws.js":"console.log('throws'); throw new RangeError()"}}
addEventListener('load', async () => {
  for (const name of ['./throws.js', './broken.js', './text.txt', 'bare']) {
    await import(name).catch((error) => console.log(name, error.name));
  }
  await import('./ok.js').then(() => console.log('imported'));
});
