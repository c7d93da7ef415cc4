import { isRecord } from "./json.js";

/** `next`, in which each part that equals the same part of `before` is that very object. A UI can then skip it. */
export function share<Value>(before: unknown, next: Value): Value {
  if (Object.is(before, next)) return next;
  if (Array.isArray(before) && Array.isArray(next)) return shareList(before, next) as Value;
  if (!isPlain(before) || !isPlain(next)) return next;
  const entries = Object.entries(next).map(([key, value]): [string, unknown] => [
    key,
    Object.hasOwn(before, key) ? share(before[key], value) : value,
  ]);
  const isSame =
    entries.length === Object.keys(before).length &&
    entries.every(([key, value]) => Object.hasOwn(before, key) && Object.is(before[key], value));
  if (isSame) return before as Value;
  return entries.every(([key, value]) => Object.is(next[key], value))
    ? next
    : (Object.fromEntries(entries) as Value);
}

/** An item with an `id` is found again after it has moved. */
function shareList(before: unknown[], next: unknown[]): unknown[] {
  let byId: Map<unknown, unknown> | undefined;
  const shared = next.map((item, index) => {
    const id = idOf(item);
    if (id === undefined || id === idOf(before[index])) return share(before[index], item);
    byId ??= new Map(before.map((each) => [idOf(each), each]));
    return share(byId.get(id), item);
  });
  const isSame = (list: unknown[]): boolean =>
    list.length === shared.length && shared.every((item, at) => Object.is(item, list[at]));
  return [before, next].find(isSame) ?? shared;
}

function idOf(item: unknown): unknown {
  return isRecord(item) ? item.id : undefined;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}
