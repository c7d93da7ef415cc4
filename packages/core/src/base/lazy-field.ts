/**
 * Returns a function that gives an object a field which is made when it is first read. The field can be assigned,
 * spread and cloned as any other. All such objects share one getter, since V8 would keep one of their own, with all that it
 * closes over, until a full collection.
 */
export function lazyField<Key extends string, Value>(
  key: Key,
): <Fields extends object>(fields: Fields, make: () => Value) => Fields & Record<Key, Value> {
  const source = Symbol(key);
  const field = {
    enumerable: true,
    configurable: true,
    get(this: { [source]: { make?: () => Value; value?: Value } }): Value | undefined {
      const held = this[source];
      if (held.make) [held.value, held.make] = [held.make(), undefined];
      return held.value;
    },
    set(this: object, value: Value): void {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  };
  return (fields, make) =>
    Object.defineProperty(Object.defineProperty(fields, source, { value: { make } }), key, field) as never;
}
