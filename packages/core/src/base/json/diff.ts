import jsonPatch from "fast-json-patch";
import { isJsonObject, type Json, jsonEqual, type JsonObject } from "./json.js";

/** An RFC 6902 operation. */
export type PatchOperation =
  | { op: "add" | "replace"; path: string; value: Json }
  | { op: "remove"; path: string };

/**
 * The RFC 6902 patch from `before` to `after`. Shared references are not looked into.
 *
 * fast-json-patch's own `compare` pairs array items by index, so one removal at the front rewrites
 * every item. It has no hook for arrays at depth, which is why the walk is ours.
 */
export function diff(before: Json, after: Json): PatchOperation[] {
  const patch: PatchOperation[] = [];
  diffValue(before, after, "", patch);
  return patch;
}

/** Applies `patch` to `document` in place, and returns the result. */
export function applyPatch(document: Json, patch: PatchOperation[]): Json {
  return jsonPatch.applyPatch(document, patch).newDocument;
}

function diffValue(before: Json, after: Json, path: string, patch: PatchOperation[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) diffArray(before, after, path, patch);
  else if (isJsonObject(before) && isJsonObject(after)) diffObject(before, after, path, patch);
  else patch.push({ op: "replace", path, value: after });
}

/** Clients refuse paths through these keys, so their parent is replaced whole. */
function isBanned(path: string, key: string): boolean {
  return key === "__proto__" || (key === "prototype" && path.endsWith("/constructor"));
}

function pathTo(path: string, key: string): string {
  return `${path}/${jsonPatch.escapePathComponent(key)}`;
}

function own(object: JsonObject, key: string): Json | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

function diffObject(before: JsonObject, after: JsonObject, path: string, patch: PatchOperation[]): void {
  const { length } = patch;
  let isRefused = false;
  // What both have is mostly the same, and only the rest is worth a look at whose property it is.
  for (const key of Object.keys(before)) {
    const old = before[key];
    if (old === after[key] || old === undefined || own(after, key) !== undefined) continue;
    patch.push({ op: "remove", path: pathTo(path, key) });
    isRefused ||= isBanned(path, key);
  }
  for (const key of Object.keys(after)) {
    const value = after[key];
    if (value === undefined || value === before[key]) continue;
    const old = own(before, key);
    if (old === undefined) patch.push({ op: "add", path: pathTo(path, key), value });
    else diffValue(old, value, pathTo(path, key), patch);
    isRefused ||= isBanned(path, key) && !jsonEqual(old, value);
  }
  if (isRefused) patch.splice(length, Infinity, { op: "replace", path, value: after });
}

function diffArray(before: Json[], after: Json[], path: string, patch: PatchOperation[]): void {
  let start = 0;
  let beforeEnd = before.length;
  let afterEnd = after.length;
  while (start < beforeEnd && start < afterEnd && jsonEqual(before[start], after[start])) start++;
  while (start < beforeEnd && start < afterEnd && jsonEqual(before[beforeEnd - 1], after[afterEnd - 1])) {
    beforeEnd--;
    afterEnd--;
  }
  if (start === beforeEnd && start === afterEnd) return;
  if (start + 1 === beforeEnd && start + 1 === afterEnd)
    return diffValue(before[start] as Json, after[start] as Json, `${path}/${start}`, patch);
  const olds = before.slice(start, beforeEnd);
  const news = after.slice(start, afterEnd);

  // An item that only one side has, opposite one that both have, was removed or inserted. That
  // keeps a sliding window at two operations. Any other pair was edited in place.
  const inOlds = new Set(olds);
  const inNews = new Set(news);
  for (let from = 0, to = 0; ;) {
    const old = olds[from];
    const value = news[to];
    const at = `${path}/${start + to}`;
    if (old === undefined && value === undefined) return;
    if (value === undefined || (old !== undefined && !inNews.has(old) && inOlds.has(value))) {
      patch.push({ op: "remove", path: at });
      from++;
    } else if (old === undefined || (inNews.has(old) && !inOlds.has(value))) {
      patch.push({ op: "add", path: at, value });
      to++;
    } else {
      diffValue(old, value, at, patch);
      from++;
      to++;
    }
  }
}
