// Scripts that the program inserts, modules that it imports, and the stages of loading.
export const request = {
  html: '<script>window.hooks = {};</script><script defer src="deferred.js"></script><script type="module" src="entry.mjs"></script>',
  files: {
    'deferred.js': 'hooks.deferred?.();',
    'entry.mjs': "import './lib/dependency.mjs'; hooks.entry?.();",
    'lib/dependency.mjs': 'hooks.dependency?.(); await 0; hooks.awaited?.();',
    'inserted.js': 'document.currentScript.hook();',
    'late.mjs': 'export default 1;',
  },
};

const insert = (g, properties) => g.code`document.head.appendChild(Object.assign(document.createElement('script'), { ${properties}, hook() {${g.block('inserted', 'document.currentScript?.async')}} }));`;

export const statements = [
  { weight: 2, make: (g) => g.code`hooks.${g.pick('deferred', 'entry', 'dependency', 'awaited')} = () => {${g.block('hook', 'document.readyState')}};` },
  { weight: 2, make: (g) => insert(g, "text: 'document.currentScript.hook()'") },
  { make: (g) => insert(g, "src: 'inserted.js', async: false") },
  { make: (g) => g.code`import('${g.pick('./late.mjs', './entry.mjs', './missing.mjs')}').catch(() => 0).then(() => {${g.block('imported')}});` },
  { make: (g) => g.code`document.addEventListener('${g.pick('readystatechange', 'DOMContentLoaded')}', () => {${g.block('stage', 'document.readyState')}}, { once: true });` },
  { make: (g) => g.code`addEventListener('${g.pick('load', 'pageshow')}', () => {${g.block('loaded')}});` },
];
