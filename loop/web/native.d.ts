declare module 'native:buffers' {
  export function detach(buffer: ArrayBuffer): void;
}
