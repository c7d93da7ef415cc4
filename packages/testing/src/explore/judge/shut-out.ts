import type { Sight } from "@waystate/core/extend";
import type { StateValue } from "xstate";

const OUTSIDE = /\b(Date|Temporal|performance|process|globalThis|Math\.random)\b/;

type Machine = Sight["machines"][number];

/**
 * Whether guards keep out every event of this type for as long as the context stays as it is. Each must decide by the
 * context, and read no field of the event, nor evidently the time or the like. What else it reads cannot be seen.
 */
export function isShutOut(sight: Machine, type: string): boolean {
  if (type.endsWith("*")) return false;
  const guards = sight.snapshot._nodes
    .flatMap(({ transitions }) => transitions.get(type) ?? [])
    .flatMap(({ guard }) => guard ?? []);
  try {
    const isSettled = (guard: unknown): boolean => lastingResult(guard, sight, type) !== undefined;
    return guards.length > 0 && guards.every(isSettled) && !sight.snapshot.can({ type });
  } catch {
    return false;
  }
}

/** What a guard returns, if that can only change when the machine moves. XState's own guards carry their arguments. */
function lastingResult(guard: unknown, sight: Machine, type: string, params?: unknown): boolean | undefined {
  const { machine, snapshot } = sight;
  if (typeof guard !== "function") {
    const named = (typeof guard === "string" ? { type: guard } : guard) as { type: string; params?: unknown };
    return lastingResult(machine.implementations.guards[named.type], sight, type, named.params);
  }
  if ("stateValue" in guard)
    return (
      snapshot._nodes.some(({ id }) => `#${id}` === guard.stateValue) ||
      snapshot.matches(guard.stateValue as StateValue)
    );
  if ("guards" in guard) {
    const results = (guard.guards as unknown[]).map((inner) => lastingResult(inner, sight, type));
    const decisive = guard.name === "or";
    const result = results.includes(decisive)
      ? decisive
      : results.includes(undefined)
        ? undefined
        : !decisive;
    return guard.name === "not" && result !== undefined ? !result : result;
  }
  if ([guard, params].some((each) => typeof each === "function" && OUTSIDE.test(String(each))))
    return undefined;

  const [context, event] = [{ ...(snapshot.context as object) }, { type }];
  const read = new Set<object>();
  const watched = (data: object): object =>
    new Proxy(data, {
      get: (target, key) => (
        (target === event && key === "type") || read.add(target),
        Reflect.get(target, key)
      ),
      has: (target, key) => (read.add(target), key in target),
      ownKeys: (target) => (read.add(target), Reflect.ownKeys(target)),
    });
  const args = { context: watched(context), event: watched(event) };
  try {
    const result = Boolean(guard(args, typeof params === "function" ? params(args) : params));
    return read.has(context) && !read.has(event) ? result : undefined;
  } catch {
    return undefined;
  }
}
