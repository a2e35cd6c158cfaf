// about: modules and their members can be tested for without being used
// hosts: node
// order: fixed
const child = require('child_process');
const { spawn, ChildProcess, nothing } = child;
console.log(typeof spawn, child.fork.name, typeof nothing, typeof ChildProcess.prototype.kill, {} instanceof ChildProcess);
console.log(Object.keys(child).sort().join(' '));
console.log(['cpus', 'machine', 'availableParallelism', 'tmpDir'].filter((name) => name in require('os')).join(' '));
console.log(['chdir', 'resourceUsage', 'getActiveResourcesInfo', 'loadEnvFile', 'send'].filter((name) => name in process).join(' '));
for (const name of ['test', 'node:test', 'node:sqlite', 'node:os', 'diagnostics_channel', 'node:nothing']) {
  try {
    console.log(name, Boolean(require(name)));
  } catch (error) {
    console.log(name, 'absent');
  }
}
