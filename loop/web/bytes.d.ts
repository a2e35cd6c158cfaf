declare module 'native:bytes' {
  /** By Node's name of the encoding. Hex ends at the first bad digit; base64 skips those and ends at `=`. */
  export const encoders: Record<string, (text: string) => ArrayBuffer>;
  /** What is not UTF-8 becomes U+FFFD, as the Encoding Standard says. */
  export const decoders: Record<string, (bytes: Uint8Array) => string>;
  export function isUtf8(bytes: Uint8Array): boolean;
  /** How many bytes at the end begin a UTF-8 sequence that more bytes could finish. */
  export function unfinishedUtf8(bytes: Uint8Array): number;
  /** -1, 0 or 1. */
  export function compare(a: Uint8Array, b: Uint8Array): number;
  /** The first place of `needle`, or -1. */
  export function find(bytes: Uint8Array, needle: Uint8Array): number;
}
