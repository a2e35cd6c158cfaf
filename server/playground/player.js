// The transport: play, pause, step and scrub, by pointer and by keyboard.
import { byId } from './dom.js';
import { state } from './store.js';
import { countUpTo } from './timeline.js';

const STEP_MS = 1100;

const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
const everyStep = /** @type {HTMLInputElement} */ (byId('every-step'));

export class Player {
  /** @type {number[]} */
  #highlights = [0];
  /** @type {number[]} The positions that the controls visit. */
  #stops = [0];
  #position = 0;
  #timer = 0;
  #draw;

  /** @param {(position: number, glideMs: number) => void} draw Items may take `glideMs` to reach their places. */
  constructor(draw) {
    this.#draw = draw;
    const actions = {
      first: () => this.seek(this.#stops[0]),
      back: () => this.#step(-1),
      play: () => this.#toggle(),
      forward: () => this.#step(1),
      last: () => this.seek(this.#end),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
    scrubber.addEventListener('input', () => this.seek(this.#stops[scrubber.valueAsNumber]));
    everyStep.addEventListener('change', () => this.#chooseStops());
    listenToKeys({ Home: actions.first, ArrowLeft: actions.back, ' ': actions.play, ArrowRight: actions.forward, End: actions.last });
  }

  /**
   * Starts on another trace, at its end.
   * @param {number[]} highlights
   */
  open(highlights) {
    this.#highlights = highlights;
    this.#position = this.#end;
    this.#chooseStops();
  }

  /**
   * @param {number} position
   * @param {number} [glideMs]
   */
  seek(position, glideMs = 0) {
    this.pause();
    this.#show(position, glideMs);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#setTimer(0);
  }

  get #end() {
    return this.#highlights[this.#highlights.length - 1];
  }

  get #stepMs() {
    return STEP_MS / Number(speed.value);
  }

  #chooseStops() {
    this.#stops = everyStep.checked ? [...Array(this.#end + 1).keys()] : this.#highlights;
    scrubber.max = String(this.#stops.length - 1);
    this.seek(this.#position);
  }

  /** @param {1 | -1} direction */
  #neighbour(direction) {
    const index = direction > 0 ? countUpTo(this.#stops, this.#position) : countUpTo(this.#stops, this.#position - 1) - 1;
    return this.#stops[index] ?? this.#position;
  }

  /** @param {1 | -1} direction */
  #step(direction) {
    this.seek(this.#neighbour(direction), STEP_MS / 4);
  }

  #toggle() {
    if (this.#timer) this.pause();
    else this.#playFrom(this.#position === this.#end ? this.#stops[0] : this.#neighbour(1));
  }

  /** @param {number} position */
  #playFrom(position) {
    this.#setTimer(position === this.#end ? 0 : setTimeout(() => this.#playFrom(this.#neighbour(1)), this.#stepMs));
    this.#show(position, this.#stepMs * 0.4);
  }

  /** @param {number} timer */
  #setTimer(timer) {
    this.#timer = timer;
    byId('play').textContent = timer ? 'Pause' : 'Play';
    // A screen reader could not keep up with a trace that plays.
    byId('sentence').ariaLive = timer ? 'off' : 'polite';
  }

  /**
   * @param {number} position
   * @param {number} glideMs
   */
  #show(position, glideMs) {
    const [number, total] = [Math.max(countUpTo(this.#stops, position), 1), this.#stops.length];
    this.#position = position;
    scrubber.valueAsNumber = number - 1;
    scrubber.ariaValueText = byId('counter').textContent = `${number.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    this.#draw(position, glideMs);
  }
}

/** @param {Record<string, () => void>} actions */
function listenToKeys(actions) {
  document.addEventListener('keydown', (event) => {
    const action = actions[event.key];
    const target = /** @type {Element} */ (event.target);
    const owners = event.key === ' ' ? 'button, summary, input, select' : '[role=tab], input:not([type=checkbox]), select';
    const taken = target !== scrubber && target.closest(`${owners}, .CodeMirror, dialog`);
    if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (state.view !== 'run' || byId('stage').inert) return;
    event.preventDefault();
    action();
  });
}
