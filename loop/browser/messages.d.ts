declare module 'native:messages' {
  import { Steps } from 'native:page';

  export const origin: string;
  export const pageUrl: string;
  export function queueAtWindow(steps: Steps): void;
  export function queueAtPort(steps: Steps): void;
  /** Queues the task after a round trip outside the page. Such tasks keep their order. */
  export function queueAfterTrip(steps: Steps): void;
  /** A trusted MessageEvent that is aimed at the target. */
  export function messageAt(target: object, data: unknown, ports: readonly object[], origin?: string, source?: object): object;
  /** One of `count` options, of which 0 is the typical one. */
  export function choose(count: number): number;
}
