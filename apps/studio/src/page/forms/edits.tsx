import type { ReactNode } from "react";
import { isRecord } from "../parts/json.js";
import { humanise } from "../parts/wording.js";
import { fieldIn } from "./draft.js";

/** One changed value, as a vote has it: `path` is its keys, joined by dots. */
interface Edit {
  path: string;
  from?: unknown;
  to?: unknown;
}

export function editsBetween(from: unknown, to: unknown, keys: string[] = []): Edit[] {
  if (isRecord(from) && isRecord(to))
    return Object.keys({ ...from, ...to }).flatMap((key) =>
      editsBetween(fieldIn(from, key), fieldIn(to, key), [...keys, key]),
    );
  return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ path: keys.join("."), from, to }];
}

/** A value in a line. */
export function briefOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map(briefOf).join(", ") || "empty";
  if (value === undefined || value === null || value === "") return "empty";
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function Edits({ edits = [] }: { edits?: Edit[] }): ReactNode {
  return edits.map(({ path, from, to }) => (
    <p key={path} className="edit">
      {path.split(".").map(humanise).join(" › ") || "Value"}: <del>{briefOf(from)}</del> →{" "}
      <ins>{briefOf(to)}</ins>
    </p>
  ));
}
