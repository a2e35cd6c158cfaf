declare module 'native:process' {
  export const process: Record<string, any>;
  /** The model's release: "18.20.5". */
  export const release: string;
  /** process.nextTick, whatever the program has put in its place. */
  export function nextTick(callback: (...args: any[]) => unknown, ...args: unknown[]): void;
  /** Adds to the answer's `warnings`. */
  export function reportWarning(name: string, message: string): void;
  /** Sets the function that takes uncaught exceptions, or null. Returns the one before. */
  export function swapCapture(callback: unknown): unknown;
}

declare module 'native:pool' {
  /** Calls `done` from a poll phase, after that many trips to the thread pool. */
  export function submit(trips: number, done: () => void): void;
}

declare module 'native:loop' {
  /** Calls back from the pending phase. */
  export function defer(callback: () => void): void;
  /** Calls back from the close phase. */
  export function closeHandle(callback: () => void): void;
}
