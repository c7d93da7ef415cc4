import type { Json } from "./json.js";

const sizes = new WeakMap<object, number>();

/** The least that an object or an array counts for. An empty one is two bytes of text, and thirty times that on the heap. */
const OBJECT_BYTES = 24;

/**
 * About how long `value` is as JSON text, unless it is made of tiny objects. It must not change afterwards: its parts
 * are measured only once.
 */
export function jsonSize(value: Json | undefined): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return 5;
  let size = sizes.get(value);
  if (size !== undefined) return size;
  let [own, nested] = [2, 0];
  if (Array.isArray(value)) {
    own += value.length;
    for (const item of value) {
      if (typeof item === "object" && item !== null) nested += jsonSize(item);
      else own += jsonSize(item);
    }
  } else {
    for (const key in value) {
      const item = value[key];
      own += key.length + 4;
      if (typeof item === "object" && item !== null) nested += jsonSize(item);
      else own += jsonSize(item);
    }
  }
  size = Math.max(own, OBJECT_BYTES) + nested;
  // Remembering a small value costs more than measuring it again.
  if (size > 256) sizes.set(value, size);
  return size;
}
