// Node's Event and CustomEvent. An event has one target and no path.
const traits = require('native:traits');
const { now } = require('native:run');
const { openState, printAs, publish, requireArguments } = require('./interface');

const events = openState('Event');
const details = openState('CustomEvent');
const { of } = events;
const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

/** @param {any} state */
function cancel(state) {
  if (!traits.PASSIVE_LISTENER_CANNOT_CANCEL || (state.cancelable && !state.inPassive)) state.canceled = true;
}

/** @param {any} state */
const isCanceled = (state) => state.cancelable && state.canceled;

/** @this {object} */
function isTrusted() {
  return events.all.get(this)?.trusted === true;
}

/** @param {object} owner */
const defineIsTrusted = (owner) => Object.defineProperty(owner, 'isTrusted', { get: isTrusted, enumerable: true });

class Event {
  /**
   * @param {unknown} type
   * @param {any} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    if (options !== undefined && (options !== null || !traits.EVENT_OPTIONS_MAY_BE_NULL)) {
      require('../validators').validateObject(options, 'options');
    }
    events.all.set(this, {
      bubbles: Boolean(options?.bubbles),
      cancelable: Boolean(options?.cancelable),
      composed: Boolean(options?.composed),
      type: `${type}`,
      time: now(),
      target: null,
      trusted: false,
      canceled: false,
      stopped: false,
      stoppedAtOnce: false,
      inFlight: false,
      inPassive: false,
    });
    if (traits.IS_TRUSTED_IS_OWN) defineIsTrusted(this);
  }

  /** @param {unknown} type */
  initEvent(type, bubbles = false, cancelable = false) {
    requireArguments(arguments.length, 'type');
    if (of(this).inFlight) return;
    Object.assign(of(this), { type: `${type}`, bubbles: Boolean(bubbles), cancelable: Boolean(cancelable) });
  }

  stopImmediatePropagation() {
    of(this).stoppedAtOnce = true;
    if (traits.IMMEDIATE_STOP_CANCELS_BUBBLE) this.stopPropagation();
  }

  preventDefault() {
    cancel(of(this));
  }

  get target() {
    return of(this).target;
  }

  get currentTarget() {
    return of(this).inFlight || !traits.CURRENT_TARGET_IS_CLEARED ? of(this).target : null;
  }

  get srcElement() {
    return of(this).target;
  }

  get type() {
    return of(this).type;
  }

  get cancelable() {
    return of(this).cancelable;
  }

  get defaultPrevented() {
    return isCanceled(of(this));
  }

  get timeStamp() {
    return of(this).time;
  }

  composedPath() {
    return of(this).inFlight ? [of(this).target] : [];
  }

  get returnValue() {
    return !isCanceled(of(this));
  }

  set returnValue(value) {
    if (!value) cancel(of(this));
  }

  get bubbles() {
    return of(this).bubbles;
  }

  get composed() {
    return of(this).composed;
  }

  get eventPhase() {
    return of(this).inFlight ? PHASES.AT_TARGET : PHASES.NONE;
  }

  get cancelBubble() {
    return of(this).stopped;
  }

  set cancelBubble(value) {
    of(this).stopped ||= Boolean(value);
  }

  stopPropagation() {
    of(this).stopped = true;
  }
}

class CustomEvent extends Event {
  /**
   * @param {unknown} type
   * @param {any} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    super(type, options);
    details.all.set(this, options?.detail ?? null);
  }

  get detail() {
    return details.of(this);
  }
}

if (!traits.PASSIVE_LISTENER_CANNOT_CANCEL) Reflect.defineProperty(Event.prototype, 'returnValue', { set: undefined });
if (!traits.IS_TRUSTED_IS_OWN) defineIsTrusted(Event.prototype);
for (const [name, value] of Object.entries(PHASES)) Object.defineProperty(Event, name, { value, enumerable: true });
publish(Event);
publish(CustomEvent);
printAs(Event, (event) => {
  const { type, canceled, cancelable, time } = of(event);
  return { type, defaultPrevented: canceled, cancelable, timeStamp: time };
});

module.exports = { CustomEvent, Event, events };
