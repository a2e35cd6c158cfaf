declare module 'native:inspect' {
  /** The engine's class of an object, whatever its prototype: 'Array', 'Map Iterator', 'Proxy', 'Object'. */
  export function kindOf(value: object): string;

  /** Both are null if the proxy was revoked. */
  export function proxyParts(proxy: object): [target: object | null, handler: object | null];

  export function promiseParts(promise: object): [state: 'pending' | 'fulfilled' | 'rejected', result: unknown];

  /** The own string keys that are not array indexes. */
  export function namedKeys(value: object, withHidden: boolean): string[];

  /** What a weak collection holds, or what a map or set iterator has left, without moving it. */
  export function peekEntries(value: object): { keys?: unknown[]; values?: unknown[] };
}
