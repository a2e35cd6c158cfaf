/** A list that takes and gives up its first item in constant time, however long it is. */
module.exports = class Queue {
  constructor() {
    /** @type {any[]} */
    this.items = [];
    this.start = 0;
  }

  get length() {
    return this.items.length - this.start;
  }

  first() {
    return this.items[this.start];
  }

  /** @param {unknown} item */
  push(item) {
    this.items.push(item);
  }

  /** @param {unknown} item */
  unshift(item) {
    if (this.start === 0) {
      // The room grows with the list, but stays below the share at which `shift` gives it up.
      this.start = (this.items.length >> 1) + 1;
      this.items = Array(this.start).fill(undefined).concat(this.items);
    }
    this.items[--this.start] = item;
  }

  shift() {
    const item = this.items[this.start++];
    if (this.start * 2 >= this.items.length) {
      this.items = this.start < this.items.length ? this.toArray() : [];
      this.start = 0;
    }
    return item;
  }

  toArray() {
    return this.items.slice(this.start);
  }

  clear() {
    this.items = [];
    this.start = 0;
  }
};
