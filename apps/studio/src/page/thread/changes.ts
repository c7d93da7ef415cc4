import type { StateDeltaEvent } from "@ag-ui/core";
import { isRecord } from "../parts/json.js";

/** The JSON Patch from one state to another. A list that has changed is replaced whole. */
export function changesOf(before: unknown, after: unknown, path = ""): StateDeltaEvent["delta"] {
  if (!isRecord(before) || !isRecord(after))
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ op: "replace", path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key): StateDeltaEvent["delta"] => {
    const inner = `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    if (!Object.hasOwn(after, key)) return [{ op: "remove", path: inner }];
    if (!Object.hasOwn(before, key)) return [{ op: "add", path: inner, value: after[key] }];
    return changesOf(before[key], after[key], inner);
  });
}
