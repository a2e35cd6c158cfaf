// The os module. It describes the same small Linux machine in every run.
const { process } = require('native:process');

const CORES = 4;

const { arch, platform } = process;
const cpu = () => ({ model: 'Simulated CPU', speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } });

/** @type {(names: string[], otherwise: string) => string} */
const setting = (names, otherwise) => names.map((name) => process.env[name]).find(Boolean) ?? otherwise;

module.exports = {
  arch: () => arch,
  availableParallelism: () => CORES,
  cpus: () => Array.from({ length: CORES }, cpu),
  endianness: () => 'LE',
  homedir: () => setting(['HOME'], '/home/user'),
  platform: () => platform,
  tmpdir: () => setting(['TMPDIR', 'TMP', 'TEMP'], '/tmp').replace(/(?<=.)\/$/, ''),
  type: () => 'Linux',
  machine: () => 'x86_64',
  EOL: '\n',
  devNull: '/dev/null',
};
