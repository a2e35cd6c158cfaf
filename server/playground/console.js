// The printed lines, a page at a time. Those that are still to come are faint.
import { byId, fill, h, plural } from './dom.js';
import { countUpTo } from './timeline.js';
import { milliseconds } from './words.js';

const PAGE_LINES = 30;

export class ConsolePane {
  #first = -1;
  /** @type {HTMLElement[]} */
  #rows = [];
  #timeline;
  #seek;

  /**
   * @param {import('./timeline.js').Timeline} timeline
   * @param {(position: number) => void} seek
   */
  constructor(timeline, seek) {
    this.#timeline = timeline;
    this.#seek = seek;
  }

  /** @param {number} position */
  draw(position) {
    const { steps, prints, run } = this.#timeline;
    const printed = position === steps.length ? run.log.length : countUpTo(prints, position);
    const latest = Math.max(printed - 1, 0);
    const first = latest - (latest % PAGE_LINES);
    if (first !== this.#first) this.#showPage(first);
    this.#rows.forEach((row, offset) => {
      row.classList.toggle('future', first + offset >= printed);
      row.ariaCurrent = prints[first + offset] === position ? 'step' : null;
    });
    const [pane, row] = [byId('console'), this.#rows[latest - first]];
    if (row) pane.scrollTop = Math.min(row.offsetTop, Math.max(pane.scrollTop, row.offsetTop + 2 * row.offsetHeight - pane.clientHeight));
  }

  /** @param {number} first */
  #showPage(first) {
    const { log } = this.#timeline.run;
    const later = log.length - first - PAGE_LINES;
    const turnPage = (/** @type {number} */ to, /** @type {string} */ label) =>
      h('button', { class: 'more', onclick: () => this.#showPage(to) }, label);
    this.#first = first;
    this.#rows = log.slice(first, first + PAGE_LINES).map((line, offset) => this.#row(line, first + offset));
    fill(
      byId('console'),
      log.length === 0 && h('p', { class: 'muted' }, 'The program prints nothing.'),
      first > 0 && turnPage(first - PAGE_LINES, plural(first, 'earlier line')),
      ...this.#rows,
      later > 0 && turnPage(first + PAGE_LINES, plural(later, 'later line')),
    );
  }

  /**
   * @param {import('./api.js').Line} line
   * @param {number} index
   */
  #row({ text, level, queue, time }, index) {
    const { prints, steps } = this.#timeline;
    return h(
      'button',
      { class: 'line', 'data-level': level, onclick: () => this.#seek(prints[index] ?? steps.length) },
      h('samp', {}, text),
      h('small', { 'data-queue': queue }, queue),
      h('small', { class: 'time' }, milliseconds(time)),
    );
  }
}
