declare module 'native:network' {
  import { Steps } from 'native:page';

  /** `status` is 0 if no server answers. */
  export type Resource = { url: string; status: number; type: string; buffer: ArrayBuffer };
  export const pageUrl: string;
  /** Undefined if the text is no URL. */
  export function resolve(url: string): Resource | undefined;

  /** Each of these schedules a task, and gives the handle for `cancel`. */
  export function onReply(steps: Steps): object;
  export function onLaterStage(steps: Steps, typicalMicroseconds: number): object;
  export function onTimeout(steps: Steps, milliseconds: number): object;
  export function post(steps: Steps): object;
  /** Does nothing to a task that has begun. */
  export function cancel(handle: object | undefined): void;

  /** Whether a trait holds. One whose value is 2 may go either way, and typically does not. */
  export function holds(trait: number): boolean;
  export function hasOtherTasks(): boolean;
  /** Whether anything waits but timers and user input, which a synchronous request pauses in every browser. */
  export function hasUnpausedTasks(): boolean;
  export function isHeard(target: object, type: string): boolean;
  /** A trusted ProgressEvent that is aimed at the target. */
  export function progressAt(target: object, type: string, loaded: number, total: number): object;
}
