declare module 'native:process' {
  export const process: Record<string, any>;
  /** The model's release: "18.20.5". */
  export const release: string;
  /** process.nextTick, whatever the program has put in its place. */
  export function nextTick(callback: (...args: any[]) => unknown, ...args: unknown[]): void;
  /** Adds to the answer's `warnings`. */
  export function reportWarning(name: string, message: string): void;
  /** From now on `capture` of process/exit.js is offered each uncaught exception before the listeners. */
  export function enableCapture(): void;
  /** Ends the run with that code, and tells no listener. */
  export function reallyExit(code: number): never;
  /** How many of each keep the loop alive, and whether the program has printed or asked for a standard stream. */
  export function activity(): Record<'timeouts' | 'immediates' | 'jobs' | 'handles', number> & { hasUsedStreams: boolean };
  /** Whether the program has asked for process.stdout or process.stderr. */
  export function hasStreams(): boolean;
  /** Whether a promise was resolved again, unheard, since the last ticks ran. */
  export function hasMissedResolve(): boolean;
  /** Whether the program itself wrote the function. */
  export function isOwnFunction(value: unknown): boolean;
}

declare module 'native:pool' {
  /**
   * Calls `done` from a poll phase, after that many trips to the thread pool, which typically compute for `workMs`.
   * The trace names `callback` as the function of the program that waits for it.
   */
  export function submit(trips: number, done: () => void, workMs?: number, callback?: Function): void;
  /** Moves the clock for a computation on the main thread that typically takes that long. */
  export function work(ms: number): void;
  /** How many polls have found the pool at work. */
  export function polls(): number;
  /** Milliseconds since the start of the run. Looking takes no time. */
  export function peek(): number;
  /** A choice: whether a race goes the less typical way. */
  export function isUpset(): boolean;
}

declare module 'native:poll' {
  /** See poll.h. A new watcher is unref'd, and one that is unwatched ignores every call. */
  export type Watcher = { readonly watcher: unique symbol };
  /** `serve` is called once for any number of signals; `follow` of 'native:loop' gives it further calls. */
  export function watchPort(serve: () => void): Watcher;
  export function signal(port: Watcher): void;
  export function watchDescriptor(serve: (events: number) => void): Watcher;
  export function want(descriptor: Watcher, events: number): void;
  export function setReady(descriptor: Watcher, events: number): void;
  export function serveLast(descriptor: Watcher): void;
  export function setRef(watcher: Watcher, isRefed: boolean): void;
  export function watchExpiry(watches: boolean): void;
  export function unwatch(watcher: Watcher): void;
}

declare module 'native:loop' {
  /**
   * Only for a callback of a watcher, `defer`, `closeHandle` or `follow`: calls back straight after that callback and
   * its drain, even if it throws. Of several, the last comes first.
   */
  export function follow(callback: () => void): void;
  /** How many drains a throw has cut short so far. */
  export function failedDrains(): number;
  /** No drain follows the current callback: Node would not have called into JavaScript at all. */
  export function forgoDrain(): void;
  /** Calls back from the pending phase. */
  export function defer(callback: () => void): void;
  /** Calls back from the close phase. */
  export function closeHandle(callback: () => void): void;
}
