declare module 'native:attributes' {
  export function getAttribute(this: object, name: string): string | null;
  export function setAttribute(this: object, name: string, value: string): void;
  export function removeAttribute(this: object, name: string): void;
  export function getAttributeNames(this: object): string[];
}
