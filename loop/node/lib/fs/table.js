// The operations of fs. Each is a function from a form and the arguments to a plan, and throws if they are bad.

/** @typedef {'sync' | 'callback' | 'promise'} Form */
/** @typedef {(form: Form, ...args: any[]) => import('./jobs').Plan} Operation */

/**
 * The file that has each one, and how many arguments it needs.
 * @type {Record<string, [string, number]>}
 */
const OPERATIONS = {
  readFile: ['./read', 1],
  writeFile: ['./write', 2],
  appendFile: ['./write', 2],
  truncate: ['./write', 1],
  copyFile: ['./write', 2],
  open: ['./descriptors', 1],
  close: ['./descriptors', 1],
  read: ['./descriptors', 1],
  write: ['./descriptors', 2],
  writev: ['./descriptors', 2],
  ftruncate: ['./descriptors', 1],
  fsync: ['./descriptors', 1],
  fdatasync: ['./descriptors', 1],
  fstat: ['./inquiries', 1],
  stat: ['./inquiries', 1],
  lstat: ['./inquiries', 1],
  access: ['./inquiries', 1],
  readdir: ['./inquiries', 1],
  realpath: ['./inquiries', 1],
  mkdir: ['./tree', 1],
  mkdtemp: ['./tree', 1],
  rmdir: ['./tree', 1],
  rm: ['./tree', 1],
  unlink: ['./tree', 1],
  rename: ['./tree', 2],
};

/** @type {(name: string, form: Form, args: unknown[]) => import('./jobs').Plan} */
const planOf = (name, form, args) => require(OPERATIONS[name][0])[name](form, ...args);

module.exports = { OPERATIONS, planOf };
