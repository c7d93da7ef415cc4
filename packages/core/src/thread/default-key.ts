import { hash } from "node:crypto";
import { isJsonObject, type Json, type JsonObject } from "../base/index.js";
import { threadName } from "../contracts/index.js";
import type { ActorNode } from "../statechart/index.js";
import { type WorkLeaf, workName } from "./ledger.js";
import type { Thread } from "./thread.js";

/**
 * The idempotency key of an effect that has no business key. It is made from the thread, from which invocation this is,
 * and from its input, so a restored backup that takes the same step again comes to the same key.
 */
export function defaultKey({ key, incarnation }: Thread, leaf: WorkLeaf): string {
  // The first format's key was the id, and such a leaf may have used it already.
  if (!leaf.origin) return leaf.id;
  const origins: string[] = [];
  for (let node: ActorNode | undefined = leaf; node; node = node.parent) origins.push(node.origin || node.id);
  const subject =
    leaf.traits.leaf.subject?.(leaf.input) ??
    (leaf.captured?.record.snapshot as JsonObject | undefined)?.input;
  const hex = hash(
    "sha256",
    JSON.stringify([threadName(key), incarnation, origins, workName(leaf), inOrder(subject)]),
  );
  // A UUID of version 8, since some providers take no other form.
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(12, 15)}-a${hex.slice(15, 18)}-${hex.slice(18, 30)}`;
}

/** The order of an object's fields does not survive a patch, so it must not count. */
function inOrder(value: Json | undefined): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  if (!isJsonObject(value)) return value;
  return {
    fields: Object.keys(value)
      .sort()
      .map((key) => [key, inOrder(value[key])]),
  };
}
