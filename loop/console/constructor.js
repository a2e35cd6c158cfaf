// console.Console: a console over the program's own streams.
const traits = require('native:traits');
const { nodeMethods } = require('./node-methods');

/**
 * @param {string} name
 * @param {any} stream
 */
function checkWritable(name, stream) {
  if (typeof stream?.write === 'function') return;
  const message = `Console expects a writable stream instance for ${name}`;
  throw require('../node/lib/errors').codedError(TypeError, 'ERR_CONSOLE_WRITABLE_STREAM', message);
}

/**
 * @param {any} stream
 * @param {string} text
 */
function writeIgnoringErrors(stream, text) {
  const ignore = () => {};
  const guard = () => stream.listenerCount('error') === 0 && stream.once('error', ignore);
  try {
    guard();
    stream.write(text, (/** @type {unknown} */ error) => error && guard());
  } catch {
    // That is what ignoreErrors asks for.
  } finally {
    stream.removeListener('error', ignore);
  }
}

/**
 * @this {any}
 * @param {any} first the options, or the stream for standard output
 * @param {any[]} rest the stream for standard error, and ignoreErrors
 * @returns {any}
 */
function Console(first, ...rest) {
  if (!new.target) return Reflect.construct(Console, [first, ...rest]);
  const isPositional = !first || typeof first.write === 'function';
  const options = isPositional ? { stdout: first, stderr: rest[0], ignoreErrors: rest[1] } : first;
  const { stdout, stderr = stdout, ignoreErrors = true, colorMode = 'auto', groupIndentation } = options;
  checkWritable('stdout', stdout);
  checkWritable('stderr', stderr);
  const methods = nodeMethods(this, {
    print(level, text) {
      const stream = level === 'warn' || level === 'error' ? stderr : stdout;
      if (ignoreErrors) writeIgnoringErrors(stream, `${text}\n`);
      else stream.write(`${text}\n`);
    },
    inspectOptions: {
      colors: colorMode === 'auto' ? Boolean(stdout.isTTY) : colorMode,
      ...(traits.CONSOLE_NO_INSPECT_OPTIONS ? {} : options.inspectOptions),
    },
    groupIndentation: traits.CONSOLE_FIXED_INDENT ? undefined : groupIndentation,
  });
  Object.defineProperty(this, METHODS, { value: methods });
  for (const name of Object.keys(methods)) this[name] = this[name].bind(this);
}

// The methods are on the prototype, so that a subclass can override them and call up.
const METHODS = Symbol('methods');
for (const name of Object.keys(require('./node'))) {
  Console.prototype[name] = function (/** @type {unknown[]} */ ...args) {
    /** @type {any} */ (this)[METHODS][name](...args);
  };
}
Object.defineProperty(Console, Symbol.hasInstance, {
  value: (/** @type {any} */ value) => value === require('native:console').console || Boolean(value?.[METHODS]),
});

exports.Console = Console;
