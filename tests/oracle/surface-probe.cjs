// Runs inside a real runtime, from Node 10 on, and tells surface.mjs what is there.

/**
 * Without `request.names`, finds the names of each surface's members: { owner: [name] }.
 * With it, says which of those names exist here, and as what: { owner: { name: flags } }.
 * `load` is Node's `require`. The function must stand alone, since it is sent to browsers as text.
 */
function probe(request, load) {
  const root = new Function('return this')();
  const parentOf = Object.getPrototypeOf;
  const hidden = { TypedArray: parentOf(Int8Array), 'Iterator.prototype': parentOf(parentOf([].keys())) };
  // The engine keeps these in places of its own choosing.
  const IGNORED = ['stack', 'prepareStackTrace', 'arguments', 'caller'];
  const MAX_DEPTH = 2;

  const isObject = (value) => Object(value) === value;
  const isPrototype = (owner) => owner.endsWith('.prototype');
  const isOwn = (object, name) => Object.prototype.hasOwnProperty.call(object, name);
  const isClass = (value, name) => typeof value === 'function' && /^[A-Z]/.test(name) && isObject(value.prototype);

  function attempt(action) {
    try {
      return action();
    } catch (error) {
      return void error;
    }
  }

  function find(path) {
    if (isOwn(hidden, path)) return hidden[path];
    if (!path) return root;
    if (path.startsWith('node:') && !path.includes('.')) return attempt(() => load(path.slice(5))) || attempt(() => load(path));
    const dot = path.lastIndexOf('.');
    return attempt(() => find(path.slice(0, Math.max(dot, 0)))[path.slice(dot + 1)]);
  }

  function namesOf(object, owner) {
    let names = Object.getOwnPropertyNames(object);
    if (typeof object === 'function' && !isPrototype(owner)) {
      names = names.filter((name) => !['name', 'length', 'prototype'].includes(name));
    } else if (isPrototype(owner)) {
      names = names.filter((name) => !name.startsWith('_'));
    } else if (parentOf(object) && parentOf(object) !== Object.prototype) {
      names = names.concat(namesOf(parentOf(object), owner).filter((name) => !/^(_|constructor$)/.test(name)));
    }
    return names.filter((name) => /^([A-Za-z_$][\w$]*|\$\S)$/.test(name) && !IGNORED.includes(name));
  }

  function hasBehaviour(value, path) {
    return typeof value === 'function' || namesOf(value, path).some((name) => typeof attempt(() => value[name]) === 'function');
  }

  function discover(found, owner, ancestors) {
    const object = find(owner);
    if (!isObject(object) || Array.isArray(object) || ancestors.includes(object)) return;
    if (ancestors.length > 1 && !hasBehaviour(object, owner)) return;
    found[owner] = namesOf(object, owner);
    if (isClass(object, owner.replace(/.*[.:]/, '')) || (typeof object === 'function' && /^node:(events|stream|module)$/.test(owner))) {
      found[`${owner}.prototype`] = namesOf(object.prototype, `${owner}.prototype`);
    }
    if (ancestors.length > MAX_DEPTH) return;
    for (const name of found[owner].filter((member) => isOwn(object, member) && !/^(_|super_|mainModule)/.test(member))) {
      discover(found, `${owner}.${name}`, ancestors.concat([object]));
    }
  }

  function discoverAll() {
    const found = { '': namesOf(root, '') };
    const globals = found[''].filter((name) => load || new RegExp(request.roots).test(name));
    for (const owner of globals.concat('TypedArray', request.modules || [])) discover(found, owner, [root]);
    return found;
  }

  function descriptorOf(object, name) {
    return Object.getOwnPropertyDescriptor(object, name) || descriptorOf(parentOf(object), name);
  }

  // An object that an instance computes, such as document.activeElement, counts as a value: it has an identity.
  function kindOf(object, owner, name, descriptor) {
    const isComputed = descriptor.get && (isPrototype(owner) || !isOwn(object, name));
    const value = isComputed ? undefined : attempt(() => object[name]);
    if (typeof value === 'function') return isClass(value, name) ? 'CLASS' : 'FUNCTION';
    return isObject(value) && !Array.isArray(value) && value !== root ? 'OBJECT' : 'VALUE';
  }

  // Most of a window's getters give way to an assignment, which is how `var length = 1` works there.
  function isReplaceable(name, descriptor) {
    if (!descriptor.get || load) return descriptor.writable !== false;
    if (name === 'location') return false;
    attempt(() => { root[name] = null; });
    const isReplaced = !descriptorOf(root, name).get;
    attempt(() => Object.defineProperty(root, name, descriptor));
    return isReplaced;
  }

  function describe(owner) {
    const object = find(owner);
    const members = Object.create(null);
    for (const name of isObject(object) ? request.names[owner].filter((member) => member in object) : []) {
      const descriptor = descriptorOf(object, name);
      const flags = [kindOf(object, owner, name, descriptor)];
      if (descriptor.enumerable && isOwn(object, name)) flags.push('LISTED');
      if (!owner && isReplaceable(name, descriptor)) flags.push('REPLACEABLE');
      members[name] = flags.join(' | ');
    }
    return members;
  }

  const describeAll = () => Object.keys(request.names).reduce((all, owner) => Object.assign(all, { [owner]: describe(owner) }), {});
  return JSON.stringify(request.names ? describeAll() : discoverAll());
}

/** Which of the specifiers `require` takes, which only `import` takes, and which Node lists. */
async function probeModules(specifiers) {
  const found = { '(require)': {}, '(import)': {}, '(builtinModules)': {} };
  const succeeds = (action) => new Promise((resolve) => resolve(action())).then(() => true, () => false);
  for (const name of specifiers) {
    if (await succeeds(() => require(name))) found['(require)'][name] = typeof require(name) === 'function' ? 'CLASS' : 'OBJECT';
    else if (await succeeds(() => new Function('name', 'return import(name)')(name))) found['(import)'][name] = 'VALUE';
    if (require('module').builtinModules.includes(name)) found['(builtinModules)'][name] = 'VALUE';
  }
  return JSON.stringify(found);
}

module.exports = probe;

if (require.main === module) {
  const request = JSON.parse(require('fs').readFileSync(0, 'utf8'));
  Promise.resolve(request.specifiers ? probeModules(request.specifiers) : probe(request, require))
    .then((answer) => require('process').stdout.write(answer));
}
