// The imaginary Linux process in which the program runs.
const { release } = require('native:process');

const execPath = '/usr/local/bin/node';
const location = { folder: '/app' };

/** @type {Record<string, string>} */
const LTS_NAMES = { 10: 'Dubnium', 12: 'Erbium', 14: 'Fermium', 16: 'Gallium', 18: 'Hydrogen', 20: 'Iron', 22: 'Jod', 24: 'Krypton' };
const lts = LTS_NAMES[parseInt(release)];

const versions = { node: release };
for (const part of ['v8', 'uv', 'zlib', 'ares', 'modules', 'napi', 'openssl', 'icu', 'unicode']) {
  Object.defineProperty(versions, part, { get: () => require('native:run').unsupported(`process.versions.${part}`) });
}

module.exports = {
  arch: 'x64',
  argv: [execPath, require('native:modules').mainFile],
  argv0: 'node',
  cwd: () => location.folder,
  debugPort: 9229,
  domain: null,
  execArgv: [],
  execPath,
  location,
  pid: 4242,
  platform: 'linux',
  ppid: 1,
  release: { name: 'node', ...(lts && { lts }) },
  sourceMapsEnabled: false,
  version: `v${release}`,
  versions,
};
