declare module 'native:console' {
  /** 0 is standard output and 1 is standard error. */
  type Stream = 0 | 1;

  /** Each prints the finished text of one console call at that level. */
  export const log: (text: string) => void;
  export const info: (text: string) => void;
  export const debug: (text: string) => void;
  export const warn: (text: string) => void;
  export const error: (text: string) => void;

  /** From now on the console hands that stream's text, newline included, to `writer`. */
  export function redirect(stream: Stream, writer: (text: string) => void): void;

  /** Writes to the log, past any redirection. Inside a writer it keeps the level of the console call. */
  export function write(stream: Stream, text: string): void;

  /** From now on every console call goes through the library, because C's defaults no longer hold. */
  export function leaveFastPath(): void;

  /** The global console, even if the program has replaced that. */
  export const console: object;
}
