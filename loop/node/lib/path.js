// The path module, for POSIX.
const traits = require('native:traits');

/** @type {(value: unknown, name?: string) => string} */
function text(value, name = 'path') {
  if (typeof value === 'string') return value;
  throw require('./validators').badType(name, 'string', value);
}

/**
 * The steps of a path, with dots resolved.
 * @param {string} path
 */
function stepsOf(path) {
  const steps = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps[steps.length - 1] !== '..') steps.pop();
    else if (step === '..' ? path[0] !== '/' : step !== '' && step !== '.') steps.push(step);
  }
  return steps;
}

/** @param {string[]} paths */
function resolve(...paths) {
  let whole = '';
  for (let i = paths.length - 1; i >= 0 && whole[0] !== '/'; i--) {
    if (text(paths[i], traits.PATH_ERRORS_ARE_INDEXED ? `paths[${i}]` : 'path')) whole = `${paths[i]}/${whole}`;
  }
  if (whole[0] !== '/') whole = `${require('native:process').process.cwd()}/${whole}`;
  return `/${stepsOf(whole).join('/')}`;
}

/** @param {string} path */
function normalize(path) {
  const body = stepsOf(text(path)).join('/') || (path[0] === '/' ? '' : '.');
  return `${path[0] === '/' ? '/' : ''}${body}${body && path.endsWith('/') ? '/' : ''}`;
}

/** @type {(from: string, to: string) => string} */
function relative(from, to) {
  const [here, there] = [text(from, 'from'), text(to, 'to')].map((path) => stepsOf(resolve(path)));
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  if (traits.PATH_TO_ROOT_ENDS_IN_SLASH && there.length === 0) there.push('');
  return [...here.slice(shared).fill('..'), ...there.slice(shared)].join('/');
}

/**
 * The last step, and the place of the slash before it.
 * @param {string} path
 */
function lastStep(path) {
  let end = text(path).length;
  while (path[end - 1] === '/') end--;
  const slash = end > 0 ? path.lastIndexOf('/', end - 1) : -1;
  return { slash, base: path.slice(slash + 1, end) };
}

/** @param {string} path */
function dirname(path) {
  const { slash } = lastStep(path);
  if (slash < 1) return path[0] === '/' ? '/' : '.';
  return slash === 1 && path[0] === '/' ? '//' : path.slice(0, slash);
}

/** @type {(path: string, suffix?: string) => string} */
function basename(path, suffix = '') {
  text(suffix, traits.PATH_SUFFIX_IS_EXT ? 'ext' : 'suffix');
  const { base } = lastStep(path);
  if (suffix === path) return '';
  return suffix && base !== suffix && base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
}

/** @param {string} path */
function extname(path) {
  const { base } = lastStep(path);
  const dot = base.lastIndexOf('.');
  return dot < 1 || base === '..' ? '' : base.slice(dot);
}

/** @param {Record<string, string>} parts */
function format(parts) {
  if (parts === null || typeof parts !== 'object') throw require('./validators').badType('pathObject', 'Object', parts);
  const dot = traits.PATH_FORMAT_ADDS_DOT && parts.ext && parts.ext[0] !== '.' ? '.' : '';
  const base = parts.base || `${parts.name || ''}${dot}${parts.ext || ''}`;
  const dir = parts.dir || parts.root;
  return dir ? `${dir}${dir === parts.root ? '' : '/'}${base}` : base;
}

/** @param {string} path */
function parse(path) {
  const { slash, base } = lastStep(path);
  const root = path[0] === '/' ? '/' : '';
  // Node takes the parent of the root for a file named '.' with an empty extension.
  const ext = base === '..' && slash === 0 ? '.' : extname(path);
  return {
    root,
    dir: slash > 0 ? path.slice(0, slash) : root,
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/** @param {string} path */
const toNamespacedPath = (path) => path;

module.exports = {
  resolve,
  normalize,
  isAbsolute: (/** @type {string} */ path) => text(path)[0] === '/',
  join: (/** @type {string[]} */ ...paths) => normalize(paths.filter((path) => text(path)).join('/')),
  relative,
  toNamespacedPath,
  dirname,
  basename,
  extname,
  format,
  parse,
  sep: '/',
  delimiter: ':',
  _makeLong: toNamespacedPath,
};
Object.assign(module.exports, { posix: module.exports });
