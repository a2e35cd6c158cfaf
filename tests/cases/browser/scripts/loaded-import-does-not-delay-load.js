// about: an import() of a loaded module from DOMContentLoaded does not move load to a later task
// hosts: browser
// order: fixed
// request: {"html":"<script type=\"module\" src=\"lib.mjs\"><\/script>","files":{"lib.mjs":""}}
addEventListener('load', () => console.log('load'));
document.addEventListener('DOMContentLoaded', () => {
  import('./lib.mjs').then(() => console.log('imported'));
  setTimeout(() => console.log('timer'));
});
