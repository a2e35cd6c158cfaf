// The imaginary Linux process in which the program runs.
const { release } = require('native:process');

const execPath = '/usr/local/bin/node';

module.exports = {
  arch: 'x64',
  argv: [execPath, require('native:modules').mainFile],
  argv0: 'node',
  cwd: () => '/app',
  env: new Proxy({}, { set: (variables, name, value) => Reflect.set(variables, name, `${value}`) }),
  execArgv: [],
  execPath,
  pid: 4242,
  platform: 'linux',
  ppid: 1,
  release: { name: 'node' },
  title: 'node',
  version: `v${release}`,
  versions: { node: release },
};
