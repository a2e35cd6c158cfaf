// The run view: traces the request whenever it changes, and shows the loop at the player's position.
import { bodyOf, post, Problem } from './api.js';
import { drawBoard } from './board.js';
import { ConsolePane } from './console.js';
import { byId, fill, h } from './dom.js';
import { markCurrentLine } from './editor.js';
import { noticesOf, refusalOf, showNotices } from './notices.js';
import { Player } from './player.js';
import { buildRing, drawRing } from './ring.js';
import { currentModel, state, subscribe, update } from './store.js';
import { timelineOf } from './timeline.js';
import { focusOf, sentenceAt } from './words.js';

const TYPING_PAUSE_MS = 300;

/** @type {{timeline: import('./timeline.js').Timeline, host: string, consolePane: ConsolePane} | undefined} */
let shown;
let pending = new AbortController();
let typingTimer = 0;

const player = new Player(draw);
const seek = (/** @type {number} */ position) => player.seek(position);

/**
 * @param {number} position
 * @param {number} glideMs
 */
function draw(position, glideMs) {
  if (!shown) return;
  const { timeline, host, consolePane } = shown;
  const step = timeline.steps[position];
  const task = timeline.running[position];
  // A call's own cause is only the dequeue, which the sentence has already told.
  const cause = step?.kind === 'call' && task?.kind === 'dequeue' ? task.cause : step?.cause;
  byId('sentence').dataset.queue = step?.queue ?? task?.queue ?? '';
  fill(
    byId('sentence'),
    h('span', {}, sentenceAt(timeline, position)),
    cause !== undefined && h('button', { class: 'link', onclick: () => seek(cause) }, 'Go to the cause'),
    !step && h('span', { class: 'muted' }, 'Press Play to see why, or click a printed line.'),
  );
  drawRing(timeline, position, host);
  drawBoard(timeline, position, { host, glideMs, seek });
  consolePane.draw(position);
  markCurrentLine(focusOf(step));
}

/** @param {import('./api.js').Run | null} run */
function present(run) {
  const model = currentModel();
  byId('stage').inert = !run;
  byId('view-run').ariaBusy = 'false';
  if (run && model) {
    const timeline = timelineOf(run);
    shown = { timeline, host: model.host, consolePane: new ConsolePane(timeline, seek) };
    buildRing(model);
    player.open(timeline.highlights);
  }
  update({ run });
}

/** @param {AbortSignal} signal */
async function trace(signal) {
  try {
    const run = await post('run', { ...bodyOf(state.request, currentModel()?.host), trace: true }, signal);
    showNotices(noticesOf(run));
    present(run);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    showNotices([refusalOf(error)]);
    present(null);
  }
}

export function startRunView() {
  subscribe(['view'], () => player.pause());
  subscribe(['request'], () => {
    player.pause();
    markCurrentLine();
    byId('view-run').ariaBusy = 'true';
    pending.abort();
    pending = new AbortController();
    clearTimeout(typingTimer);
    typingTimer = setTimeout(trace, shown ? TYPING_PAUSE_MS : 0, pending.signal);
  });
}
