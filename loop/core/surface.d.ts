declare module 'native:surface' {
  /**
   * Removes the members that the model's version lacks, and makes the real ones that `object` lacks refuse by
   * name. Follows data properties to classes and prototypes, but no getters. Returns `object`.
   * `name` is a path such as 'Buffer', 'Element.prototype' or 'node:fs.promises'.
   */
  export function apply<T extends object>(object: T, name: string): T;

  /** Whether the model's real runtime has that member. The owner of globals is ''. */
  export function has(owner: string, member: string): boolean;
}
