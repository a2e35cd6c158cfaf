/** What the JavaScript of this folder asks of the runtime that it is part of. */
export interface Host {
  EventTarget: new () => object;
  /** Gives a class the attribute `on<type>`. */
  defineHandler(Class: Function, type: string): void;
  /** Calls back whenever the target gains a listener of that type. */
  whenHeard?(target: object, type: string, callback: () => void): void;
  /** Dispatches a plain, trusted event. */
  fire(target: any, type: string): void;

  /** The hidden state of a class's instances. `of` throws the host's error for a wrong `this`. */
  hiddenState(className: string): { all: StateTable; of(instance: object): any };
  /** As `hiddenState`, but also found through a proxy of the instance. */
  openState?: Host['hiddenState'];
  /** Gives a class its tag, and lists its members but for the `hidden` ones. */
  publish(Class: Function, hidden?: string[]): void;
  /** Says what the console shows of an instance. */
  printAs?(Class: Function, describe: (instance: any) => object): void;
  illegalConstructor(className: string): Error;
  domException(message: string, name: string): object;

  abortedMessage: string;
  timedOutMessage: string;
  /** Sees each new AbortSignal. */
  adoptSignal?(signal: object): void;
  /** Checks the argument of AbortSignal.any(). */
  readSignals(signals: unknown, isSignal: (value: any) => boolean): any[];
  /** Checks the delay of AbortSignal.timeout() and after it fires `abort` at each of the targets. */
  armTimeout(targets: Iterable<object>, delay: unknown): void;
}

/** Why a value cannot be cloned or transferred. */
export type CloneFault =
  | 'uncloneable'
  | 'detached'
  | 'unlisted port'
  | 'not transferable'
  | 'detached transfer'
  | 'duplicate buffer'
  | 'duplicate port'
  | 'closed port'
  | 'own port';

/** What cloning asks of the runtime. */
export interface CloneHost {
  error(fault: CloneFault, value: any): object;
  /** The copy of one of the runtime's own objects, or undefined if it is copied like any other. */
  copyOwn(value: object): object | undefined;
  /** The same for a proxy, which cannot be cloned unless it stands for one of the runtime's own objects. */
  copyProxy?(value: object): object | undefined;
  /** Whether a buffer in a transfer list is copied all the same. */
  isPinned(buffer: object): boolean;
  /** The endpoint of a port, or undefined for any other value. */
  endpointOf(value: any): import('./endpoint').Endpoint | undefined;
  /** A port that has no endpoint yet. The receiver of the message gives it one. */
  blankPort(): object;
}

/** Where the state of a class's instances is kept. */
export interface StateTable {
  get(instance: object): any;
  has(instance: object): boolean;
  set(instance: object, state: any): unknown;
}
