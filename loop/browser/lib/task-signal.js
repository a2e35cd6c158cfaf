// TaskController and TaskSignal.
const page = require('native:page');
const posted = require('native:posted');
const { unsupported } = require('native:run');
const surface = require('native:surface');
const { AbortController, AbortSignal, controllers } = require('../../web/abort');
const host = require('./host');
const { about, domException, hiddenState, requireArguments, toDictionary } = require('./idl');
const { DEFAULT_PRIORITY, levelOf, toPriority } = require('./priority');

/** Each has a `priority`, and the ids of the waiting `tasks` and `continuations` that follow it. */
const taskSignals = hiddenState();

class TaskSignal extends AbortSignal {
  get priority() {
    return taskSignals.of(this).priority;
  }

  static any() {
    return unsupported('TaskSignal.any');
  }
}

class TaskController extends AbortController {
  constructor(/** @type {unknown} */ init = undefined) {
    const { priority: given = DEFAULT_PRIORITY } = toDictionary('TaskController', init);
    const priority = toPriority('TaskController', given, 'TaskControllerInit');
    super();
    const signal = Object.setPrototypeOf(controllers.of(this), TaskSignal.prototype);
    taskSignals.all.set(signal, { priority, isChanging: false, tasks: new Set(), continuations: new Set() });
  }

  /** @param {unknown} given */
  setPriority(given) {
    const api = 'TaskController.setPriority';
    const signal = controllers.of(this);
    const state = taskSignals.of(signal);
    requireArguments(api, arguments.length);
    const priority = toPriority(api, given);
    if (state.isChanging) {
      const chrome = 'Cannot change priority when a prioritychange event is in progress.';
      throw domException(about(api, chrome, "Signal's priority changing is true"), 'NotAllowedError');
    }
    if (priority === state.priority) return;
    const event = posted.changeAt(signal, state.priority);
    Object.assign(state, { priority, isChanging: true });
    posted.move([...state.tasks], levelOf(priority, false));
    posted.move([...state.continuations], levelOf(priority, true));
    page.dispatch(event);
    state.isChanging = false;
  }
}

host.defineHandler(TaskSignal, 'prioritychange');
host.publish(TaskSignal);
host.publish(TaskController);
surface.apply(TaskSignal, 'TaskSignal');

module.exports = { TaskController, TaskSignal, taskSignals };
