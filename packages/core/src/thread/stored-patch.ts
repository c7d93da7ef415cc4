import type { Json, PatchOperation } from "../base/index.js";
import { fromStored } from "./stored-json.js";

/** Most of what a thread stores is patches, so an operation is a short list: remove, replace, or add. */
type StoredOperation = [path: string] | [path: string, value: Json] | [path: string, value: Json, add: 1];

/** A patch names no format. It has that of the base which it follows. */
export function storePatch(patch: PatchOperation[]): string {
  return JSON.stringify(
    patch.map((operation): StoredOperation => {
      if (operation.op === "remove") return [operation.path];
      return operation.op === "add"
        ? [operation.path, operation.value, 1]
        : [operation.path, operation.value];
    }),
  );
}

export function readPatch(json: string, format: number): PatchOperation[] {
  if (format === 1) return fromStored<{ patch: PatchOperation[] }>(json).patch;
  return (JSON.parse(json) as StoredOperation[]).map(([path, value, add]) =>
    value === undefined ? { op: "remove", path } : { op: add ? "add" : "replace", path, value },
  );
}
