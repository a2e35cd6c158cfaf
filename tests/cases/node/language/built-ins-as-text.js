// about: native functions, dates and numbers print as each engine prints them
// hosts: node browser
// order: fixed
const sources = [
  'Math.max.toString()',
  'Promise.toString()',
  'new Promise(r=>r(String(r)))',
  'String(new Date(0))',
  'new Date(0).toTimeString()',
  'new Date(1e12).toLocaleString()',
  'new Date(0).toLocaleTimeString()',
  'new Date(0).toLocaleDateString()',
  '(1234567.8915).toLocaleString()',
  '[1234,new Date(0)].toLocaleString()',
  '["b","a","B","A"].sort((a,b)=>a.localeCompare(b))',
];
(async () => {
  for (const source of sources) {
    try {
      console.log(JSON.stringify(await eval(source)));
    } catch (error) {
      console.log(JSON.stringify(`${error.name}: ${error.message}`));
    }
  }
})();
