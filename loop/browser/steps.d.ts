declare module 'native:page' {
  /** A task. The events that it yields are dispatched on an empty stack. */
  export type Steps = Iterator<object, void>;
  export const EventTarget: new () => object;
  /** Runs the task after that many whole milliseconds. */
  export function after(delay: number, steps: Steps): void;
  /** Defines an attribute such as `onabort`. */
  export function defineHandler(prototype: object, name: string): void;
  /** A plain, trusted event that is aimed at the target. */
  export function eventAt(target: object, type: string): object;
  /** Dispatches such an event now. */
  export function dispatch(event: object): void;
}
