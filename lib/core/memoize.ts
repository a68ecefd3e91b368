interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Works out each key's value once, so a key must never change. Keys that are not objects need a `Map`. */
export function memoized<Key, Value>(
  make: (key: Key) => Value,
  cache: Cache<Key, Value> = new WeakMap<Key & object, Value>(),
): (key: Key) => Value {
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    const value = make(key);
    cache.set(key, value);
    return value;
  };
}
