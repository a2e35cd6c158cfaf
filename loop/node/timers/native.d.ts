declare module 'native:timers' {
  export function isTimeout(value: unknown): boolean;
  /** Ends a Timeout, which keeps its callback. */
  export function stop(timeout: object): void;
}
