// about: only JavaScript types run, nomodule scripts do not, and an empty script can be filled later
// hosts: browser
// order: fixed
// request: {"html":"<script type=\"\">console.log('ran 0')<\/script><script type=\" TEXT/JavaScript \">console.log('ran 1')<\/script><script type=\"text/javascript; charset=utf-8\">console.log('ran 2')<\/script><script type=application/json>console.log('ran 3')<\/script><script type=text/template>console.log('ran 4')<\/script><script language=javascript>console.log('ran 5')<\/script><script language=vbscript>console.log('ran 6')<\/script><script nomodule>console.log('ran 7')<\/script><script type=MODULE nomodule>console.log('ran 8')<\/script><script type=application/x-ecmascript>console.log('ran 9')<\/script><script type=application/jscript>console.log('ran 10')<\/script><script async>console.log('ran 11')<\/script><script id=empty><\/script>"}
empty.text = "console.log('filled', document.currentScript.id)";
empty.text = "console.log('never')";
console.log(document.currentScript.parentNode.nodeName, document.currentScript.async);
