// Walks a value: depth, cycles, properties. What each kind of object shows is in shapes.js.
const traits = require('native:traits');
const { kindOf } = require('native:inspect');
const { layOut, visibleLength } = require('./layout');
const { constructorName, depthLabel, tagOf } = require('./names');
const { showKey, showPrimitive } = require('./primitives');
const { shapeOf } = require('./shapes');

/** @import { Options, Shape, Subject } from './types' */

const { getOwnPropertyDescriptor } = Object;
const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

// Not far past this, Node runs out of stack at a place that cannot be foretold.
const MOST_LEVELS = 500;

class Printer {
  /**
   * @param {Options} options
   * @param {Function} inspect for custom inspectors
   */
  constructor(options, inspect) {
    this.options = options;
    this.inspect = inspect;
    this.indent = 0;
    this.level = 0;
    /** The level of the object that was opened last. */
    this.lastOpened = 0;
    /** @type {object[]} */
    this.ancestors = [];
    /** @type {object[]} The targets of cycles, in the order of their numbers. */
    this.targets = [];
  }

  get isPastDepth() {
    return this.options.depth !== null && this.level > this.options.depth;
  }

  /** @param {string} text */
  special(text) {
    return this.options.stylize(text, 'special');
  }

  /**
   * @param {any} value
   * @returns {string}
   */
  show(value) {
    if (value === null || (typeof value !== 'object' && typeof value !== 'function')) {
      return showPrimitive(value, this.options, this.indent);
    }
    if (kindOf(value) === 'Proxy') return require('./proxies').showProxy(this, value);
    return this.showCustom(value, value) ?? this.showObject(value);
  }

  /** @param {unknown} value */
  showNested(value, indent = 2) {
    this.indent += indent;
    const text = this.show(value);
    this.indent -= indent;
    return text;
  }

  /**
   * What the object's own inspector prints, if it has one.
   * @param {any} object
   * @param {object} receiver the object or its proxy
   * @returns {string | undefined}
   */
  showCustom(object, receiver) {
    if (!this.options.customInspect) return undefined;
    const inspector = object[CUSTOM] || (traits.INSPECT_METHOD && object.inspect);
    if (typeof inspector !== 'function' || inspector === this.inspect) return undefined;
    return require('./custom').callInspector(this, inspector, object, receiver);
  }

  /** @param {object} value */
  showObject(value) {
    if (this.ancestors.includes(value)) return this.showCycle(value);
    const subject = { value, kind: kindOf(value), name: constructorName(value), tag: tagOf(value, this.options) };
    const shape = shapeOf(this, subject);
    const inherited = this.options.showHidden ? require('./hidden').showInherited(this, value) : [];
    if (!shape.items && shape.keys.length === 0 && inherited.length === 0) {
      if (shape.base === undefined) return shape.open + (shape.isList ? ']' : '}');
      return shape.style ? this.options.stylize(shape.base, shape.style) : shape.base;
    }
    return this.isPastDepth ? this.special(depthLabel(subject)) : this.showContents(value, shape, inherited);
  }

  /** @param {object} value */
  showCycle(value) {
    if (traits.INSPECT_UNNUMBERED_CYCLES) return this.special('[Circular]');
    const number = this.targets.indexOf(value) + 1 || this.targets.push(value);
    return this.special(`[Circular *${number}]`);
  }

  /**
   * @param {object} value
   * @param {Shape} shape
   * @param {string[]} inherited
   */
  showContents(value, shape, inherited) {
    this.ancestors[this.ancestors.length] = value;
    this.lastOpened = ++this.level;
    if (this.level > MOST_LEVELS) require('native:run').unsupported(`util.inspect past ${MOST_LEVELS} levels`);
    const entries = shape.items ? shape.items() : [];
    const itemCount = entries.length;
    for (let i = 0; i < shape.keys.length; i++) {
      entries[entries.length] = this.showProperty(value, shape.keys[i], shape.isList);
    }
    for (let i = 0; i < inherited.length; i++) entries[entries.length] = inherited[i];
    if (this.options.sorted) this.sort(entries, shape.isList ? itemCount : 0);
    const text = layOut(this, this.withReference(value, shape), entries, value);
    this.level--;
    this.ancestors.length--;
    return text;
  }

  /**
   * @param {string[]} entries
   * @param {number} start
   */
  sort(entries, start) {
    const { sorted } = this.options;
    for (const entry of entries.splice(start).sort(typeof sorted === 'function' ? sorted : undefined)) {
      entries.push(entry);
    }
  }

  /**
   * @param {object} value
   * @param {Shape} shape
   * @returns {Shape}
   */
  withReference(value, shape) {
    const number = this.targets.indexOf(value) + 1;
    if (number === 0) return shape;
    const mark = this.special(`<ref *${number}>`);
    if (this.options.compact === true) return { ...shape, open: `${mark} ${shape.open ?? '{'}` };
    return { ...shape, base: shape.base ? `${mark} ${shape.base}` : mark };
  }

  /**
   * @param {any} owner
   * @param {string | symbol} key
   * @param {boolean} [inList]
   * @param {object} [receiver] of a getter
   */
  showProperty(owner, key, inList = false, receiver = owner) {
    const property = getOwnPropertyDescriptor(owner, key) ?? { value: owner[key], enumerable: true };
    const hangs = this.options.compact === true && !inList && property.value !== undefined;
    const text = this.showSlot(property, receiver, hangs ? 3 : 2);
    const wraps = hangs && visibleLength(this.options, text) > this.options.breakLength;
    const gap = wraps ? `\n${' '.repeat(this.indent + 3)}` : ' ';
    return `${showKey(key, Boolean(property.enumerable), this.options)}:${gap}${text}`;
  }

  /**
   * @param {PropertyDescriptor} property
   * @param {object} receiver
   * @returns {string}
   */
  showSlot(property, receiver, indent = 2) {
    if (property.get || property.set) return require('./hidden').showAccessor(this, property, receiver);
    return this.showNested(property.value, indent);
  }
}

exports.Printer = Printer;
