declare module 'native:modules' {
  export interface Module {
    id: string;
    path: string;
    filename: string;
    exports: any;
    parent: Module | null | undefined;
    children: Module[];
    loaded: boolean;
  }

  /** require.cache */
  export const cache: Record<string, Module | undefined>;
  export const modulePrototype: object;

  /** The timer functions and `console`, whatever the program has done to the globals. */
  export const originals: Record<string, any>;

  export const mainFile: string;

  /** Ends with a slash. */
  export const programFolder: string;

  /** False while a heap image is being made. */
  export function hasProgram(): boolean;

  /** The texts of `files` and of the main source, by their names within the program's folder. */
  export function programFiles(): Record<string, string>;

  /** Compiles a CommonJS file, and runs the result as a module. */
  export function compile(source: string, filename: string): Function;
  export function run(body: Function, module: Module): void;

  export function newModule(filename: string, parent: Module | undefined): Module;
  export function newRequire(module: Module): Function;

  export function isBuiltin(specifier: unknown, isImport: boolean): boolean;
  export function requireBuiltin(specifier: string): any;
  export function listBuiltins(): string[];

}

declare module 'native:esm' {
  /** The engine's ES module: not an object, and good only for these functions. */
  export type Handle = { readonly opaque: unique symbol };
  export type Attributes = Record<string, string> | undefined;

  export function compile(source: string, filename: string): Handle;

  /** A module whose evaluation calls `produce` for the values of its exports. */
  export function synthesize(name: string, recipe: { names: string[]; produce: () => unknown[] }): Handle;

  /** What it imports. Each request is answered with `bind` before the graph is linked. */
  export function requestsOf(module: Handle): [specifier: string, attributes: Attributes][];
  export function bind(module: Handle, index: number, dependency: Handle): void;
  export function link(module: Handle): void;

  /** Whether it has a top-level await, and whether its evaluation is on the stack. */
  export function awaits(module: Handle): boolean;
  export function isRunning(module: Handle): boolean;

  /** Evaluates a linked graph as a task of its own; or as part of the caller, throwing what it throws. */
  export function evaluate(module: Handle): Promise<void>;
  export function evaluateNow(module: Handle): void;

  export function namespaceOf(module: Handle): Record<string, unknown>;
  export function metaOf(module: Handle): Record<string, unknown>;

  /** A member of a built-in module. One that is unsupported refuses when it is used, not now. */
  export function builtinExport(exports: object, name: string): unknown;

  /** The main module has finished, or has failed with an error, which is then uncaught. */
  export function settleMain(...error: unknown[]): void;
}
