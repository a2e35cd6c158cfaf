/** What Headers, Request and Response ask of the runtime that they are part of. */
export interface FetchHost {
  /** Call back when a body that is in memory has been read, and when a missing one has. */
  readMemory(done: () => void): void;
  readNothing(done: () => void): void;
  /** Throws the error of `api` if the text is no URL. */
  parseUrl(api: string, text: string): { href: string; username: string; password: string };
  /** Whether such a message drops the header with that lower-case name. */
  requestHides?(key: string): boolean;
  responseHides?(key: string): boolean;
  cookieSeparator: string;
}
