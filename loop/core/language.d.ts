// The library is checked against ES2018, which is all that the oldest model has. These came later: use one only in
// an API that is no older than it.
interface SymbolConstructor {
  readonly dispose: unique symbol;
  readonly asyncDispose: unique symbol;
}
