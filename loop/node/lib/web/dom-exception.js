// Node's DOMException.
const { defineHidden } = require('../define');
const { hiddenState, publish } = require('./interface');

const exceptions = hiddenState('DOMException');

/** The legacy constants from code 1 on, each with the name that has its code. */
const CODES = `INDEX_SIZE:IndexSize DOMSTRING_SIZE:DOMStringSize HIERARCHY_REQUEST:HierarchyRequest
  WRONG_DOCUMENT:WrongDocument INVALID_CHARACTER:InvalidCharacter NO_DATA_ALLOWED:NoDataAllowed
  NO_MODIFICATION_ALLOWED:NoModificationAllowed NOT_FOUND:NotFound NOT_SUPPORTED:NotSupported
  INUSE_ATTRIBUTE:InUseAttribute INVALID_STATE:InvalidState SYNTAX:Syntax INVALID_MODIFICATION:InvalidModification
  NAMESPACE:Namespace INVALID_ACCESS:InvalidAccess VALIDATION:Validation TYPE_MISMATCH:TypeMismatch SECURITY:Security
  NETWORK:Network ABORT:Abort URL_MISMATCH:URLMismatch QUOTA_EXCEEDED:QuotaExceeded TIMEOUT:Timeout
  INVALID_NODE_TYPE:InvalidNodeType DATA_CLONE:DataClone`
  .split(/\s+/)
  .map((pair) => pair.split(':'));

class DOMException {
  /** @param {any} options a name, or a name and a cause */
  constructor(message = '', options = 'Error') {
    const hasOptions = options !== null && typeof options === 'object';
    const state = { message: `${message}`, name: `${hasOptions ? options.name : options}` };
    const error = Object.setPrototypeOf(new Error(), new.target.prototype);
    exceptions.all.set(error, state);
    const title = Error.prototype.toString.call(state);
    defineHidden(error, 'stack', typeof error.stack === 'string' ? error.stack.replace(/.*/, () => title) : title);
    if (hasOptions && 'cause' in options) defineHidden(error, 'cause', options.cause);
    return error;
  }

  get name() {
    return exceptions.of(this).name;
  }

  get message() {
    return exceptions.of(this).message;
  }

  get code() {
    const { name } = exceptions.of(this);
    return CODES.findIndex(([, stem]) => `${stem}Error` === name) + 1;
  }
}

Object.setPrototypeOf(DOMException.prototype, Error.prototype);
publish(DOMException);
CODES.forEach(([constant], index) => {
  for (const owner of [DOMException, DOMException.prototype]) {
    Object.defineProperty(owner, `${constant}_ERR`, { value: index + 1, enumerable: true });
  }
});

module.exports = { DOMException };
