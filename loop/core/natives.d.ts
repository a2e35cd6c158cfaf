declare module 'native:traits' {
  /** The model's row: 0 or 1 for a yes or no, by the names of loop/models. */
  const traits: Readonly<Record<string, number>>;
  export = traits;
}

declare module 'native:run' {
  /** Ends the run, naming a real API that the model lacks. */
  export function unsupported(name: string): never;
  /** Milliseconds since the start of the run. */
  export function now(): number;
  /** Blocks for an uncertain number of whole milliseconds, as slow synchronous work does. */
  export function spend(least: number, typical: number, most: number): void;
  /** A time that is known only within bounds. */
  export type Moment = { readonly moment: unique symbol };
  /** When something outside the loop that starts now will end, in whole milliseconds from now. */
  export function arrival(least: number, typical: number, most: number): Moment;
  /** Whole milliseconds until `delay` after the moment, or 0 if that has passed, which may be a choice. */
  export function timeLeft(moment: Moment, delay?: number): number;
  /** The start of the run, in milliseconds since 1970. */
  export function epochMs(): number;
  /** The value that follows the flow of control into callbacks and microtasks. It starts as undefined. */
  export function getContext(): any;
  /** Returns the one before. */
  export function swapContext(context: unknown): any;
  export function queueMicrotask(callback: () => void): void;
}
