declare module 'native:posted' {
  /**
   * Posts a task and returns its id. A level counts from 0, the continuations of user-blocking tasks, to 5, background
   * tasks. `run` returns a function to call after the checkpoint that follows it, or nothing. It must hold
   * on to `callback`, which the trace names.
   */
  export function post(level: number, delay: number, run: () => (() => void) | void, callback?: Function): number;
  /** Both ignore a task that has started. */
  export function cancel(id: number): void;
  export function move(ids: number[], level: number): void;
  /** The context for waits on settled promises, until it is set to undefined. The caller keeps it alive. */
  export function setSettledContext(context: object | undefined): void;
  /** Whether a task's priority is lost in such a wait. May be a choice. */
  export function dropsPriority(): boolean;
  /** A trusted `prioritychange` event that is aimed at the target. */
  export function changeAt(target: object, previousPriority: string): object;
}
