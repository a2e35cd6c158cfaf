// EventEmitterAsyncResource: its listeners run in the context in which it was made.
const { AsyncResource } = require('../async_hooks');
const EventEmitter = require('../events');
const { validateString } = require('../validators');
const { hiddenState } = require('../web/interface');

const resources = hiddenState('EventEmitterAsyncResource');
const emitters = hiddenState('EventEmitterReferencingAsyncResource');

class EventEmitterReferencingAsyncResource extends AsyncResource {
  get eventEmitter() {
    return emitters.of(this);
  }
}

class EventEmitterAsyncResource extends EventEmitter {
  /** @param {any} options or the name alone */
  constructor(options = undefined) {
    const isName = typeof options === 'string';
    if (!isName && new.target === EventEmitterAsyncResource) validateString(options?.name, 'options.name');
    super(isName ? undefined : options);
    const name = isName ? options : options?.name || new.target.name;
    const resource = new EventEmitterReferencingAsyncResource(name, isName ? undefined : options);
    emitters.all.set(resource, this);
    resources.all.set(this, resource);
  }

  /** @type {(name: string | symbol, ...values: unknown[]) => boolean} */
  emit(name, ...values) {
    return resources.of(this).runInAsyncScope(super.emit, this, name, ...values);
  }

  emitDestroy() {
    resources.of(this).emitDestroy();
  }

  get asyncId() {
    return resources.of(this).asyncId();
  }

  get triggerAsyncId() {
    return resources.of(this).triggerAsyncId();
  }

  get asyncResource() {
    return resources.of(this);
  }
}

require('native:surface').apply(AsyncResource, 'node:async_hooks.AsyncResource');

module.exports = { EventEmitterAsyncResource };
