// process.kill, for a signal that the process sends to a listener of its own.
const { follow } = require('native:loop');
const { serveLast, setReady, want, watchDescriptor } = require('native:poll');
const { process } = require('native:process');
const { unsupported } = require('native:run');
const { pid: ownPid } = require('./facts');

/** In the order of Linux's numbers, from 1. */
const SIGNALS = (
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG ' +
  'XCPU XFSZ VTALRM PROF WINCH IO PWR SYS'
)
  .split(' ')
  .map((name) => `SIG${name}`);
const OTHER_NAMES = ['SIGIOT', 'SIGPOLL'];
const READABLE = 1;

/** The numbers of the signals that wait for a poll. @type {number[]} */
let waiting = [];

/** @type {import('native:poll').Watcher} */
let pipe;

function deliver() {
  const arrived = waiting;
  waiting = [];
  setReady(pipe, 0);
  for (const number of arrived.reverse()) follow(() => process.emit(SIGNALS[number - 1], SIGNALS[number - 1], number));
}

/**
 * libuv's handler writes each signal to a pipe, which a poll reads after everything else.
 * @param {number} number
 */
function raise(number) {
  pipe ??= watchDescriptor(deliver);
  serveLast(pipe);
  want(pipe, READABLE);
  setReady(pipe, READABLE);
  waiting.push(number);
}

/** @param {any} signal */
function numberOf(signal) {
  if (signal === (signal | 0)) return signal;
  if (OTHER_NAMES.includes(signal)) unsupported(`process.kill with ${signal}`);
  const number = SIGNALS.indexOf(signal || 'SIGTERM') + 1;
  if (number === 0) throw require('../lib/errors').codedError(TypeError, 'ERR_UNKNOWN_SIGNAL', `Unknown signal: ${signal}`);
  return number;
}

/** @type {(pid: any, signal?: unknown) => true} */
exports.kill = function kill(pid, signal) {
  if (pid === null || pid === undefined || Number(pid) !== (pid | 0)) throw require('../lib/validators').badType('pid', 'number', pid);
  const number = numberOf(signal);
  if (Number(pid) !== ownPid) unsupported('process.kill of another process');
  if (number === 0) return true;
  if (!SIGNALS[number - 1] || process.listenerCount(SIGNALS[number - 1]) === 0) unsupported('process.kill with a signal that has no listener');
  raise(number);
  return true;
};
