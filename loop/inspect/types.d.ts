export interface Options {
  showHidden: boolean;
  depth: number | null;
  colors: boolean;
  customInspect: boolean;
  showProxy: boolean;
  maxArrayLength: number;
  maxStringLength: number;
  breakLength: number;
  compact: boolean | number;
  sorted: boolean | ((a: string, b: string) => number);
  getters: boolean | 'get' | 'set';
  numericSeparator: boolean;
  stylize: (text: string, style: string) => string;
}

/** An object that is about to be printed. */
export interface Subject {
  value: any;
  /** The engine's class. */
  kind: string;
  /** Its constructor's name, or null if it has no prototype. */
  name: string | null;
  /** Its Symbol.toStringTag, or ''. */
  tag: string;
}

/** How one kind of object prints: `base open items, keys close`. With no items and no keys, only the base or the
 * braces are left. */
export interface Shape {
  keys: (string | symbol)[];
  base?: string;
  /** The colour of a base that stands alone. */
  style?: string;
  open?: string;
  /** A list is in square brackets, and its items may be set in columns. */
  isList?: boolean;
  /** Called one level deeper, and not at all past the depth. */
  items?: () => string[];
}
