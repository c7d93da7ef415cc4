import type { Sight } from "@waystate/core/extend";
import type { AnyMachineSnapshot } from "xstate";

const CLOCKS = /\b(Date|Temporal|performance)\b/;

/**
 * Whether guards keep out every event of this type for as long as the context stays as it is. That is only certain if
 * they decide by the context, and read neither a field of the event nor the time.
 */
export function isShutOut({ machine, snapshot }: Sight["machines"][number], type: string): boolean {
  if (type.endsWith("*")) return false;
  const guards = snapshot._nodes.flatMap(({ transitions }) =>
    (transitions.get(type) ?? []).map(({ guard }) => guard),
  );
  if (readsClock([guards, machine.implementations.guards])) return false;
  const read = new Set<object>();
  const watched = <Data extends object>(data: Data): Data =>
    new Proxy(data, {
      get: (target, key) => (key === "type" || read.add(target), Reflect.get(target, key)),
      has: (target, key) => (read.add(target), key in target),
      ownKeys: (target) => (read.add(target), Reflect.ownKeys(target)),
    });
  const [context, event] = [{ ...(snapshot.context as object) }, { type }];
  const probe: AnyMachineSnapshot = { ...snapshot, context: watched(context) };
  try {
    return !probe.can(watched(event)) && read.has(context) && !read.has(event);
  } catch {
    return false;
  }
}

/** XState's `and`, `or` and `not` carry their guards as properties. */
function readsClock(guards: unknown): boolean {
  const parts = new Set([guards]);
  for (const part of parts) {
    if (typeof part === "function" && CLOCKS.test(String(part))) return true;
    if (Object(part) === part) for (const inner of Object.values(part as object)) parts.add(inner);
  }
  return false;
}
