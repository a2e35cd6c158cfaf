declare module 'native:crypto' {
  /** A hash, by Nettle's name for it, or with a key an HMAC. */
  export function start(hash: string, key?: Uint8Array): object;
  export function copy(digest: object): object;
  export function update(digest: object, data: Uint8Array): void;
  export function finish(digest: object): ArrayBuffer;
  /** Fills `key` by PBKDF2, or with no rounds by the second step of HKDF. */
  export function derive(hmac: object, salt: Uint8Array, key: Uint8Array, rounds: number): void;
  /** Fills `key`. The time limit cannot end it, so keep N * r * p small. */
  export function scrypt(password: Uint8Array, salt: Uint8Array, key: Uint8Array, N: number, r: number, p: number): void;
  /** The same `draw` gives the same bytes. */
  export function fillRandom(target: Uint8Array, draw: number): void;
}

declare module 'native:zlib' {
  /** Takes zlib's own settings. Undefined if zlib refuses them. */
  export function start(compresses: boolean, windowBits: number, level: number, memLevel: number, strategy: number): object | undefined;
  /** One call of deflate or inflate. */
  export function step(coder: object, input: Uint8Array, output: Uint8Array, flush: number): [status: number, inputLeft: number, roomLeft: number, message: string];
}
