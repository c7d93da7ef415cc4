import type { Json } from "./json.js";

const sizes = new WeakMap<object, number>();

/** About how long `value` is as JSON text. It must not change afterwards: its parts are measured only once. */
export function jsonSize(value: Json | undefined): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return 5;
  let size = sizes.get(value);
  if (size !== undefined) return size;
  size = 2;
  if (Array.isArray(value)) for (const item of value) size += jsonSize(item) + 1;
  else for (const key in value) size += key.length + 4 + jsonSize(value[key]);
  // Remembering a small value costs more than measuring it again.
  if (size > 256) sizes.set(value, size);
  return size;
}
