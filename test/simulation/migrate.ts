import type { Migrate, StoredMachine } from "@waystate/core";
import type { StateValue } from "xstate";
import type { Version } from "./versions.js";

/** The migration of a developer who is careless, or worse. */
export function migrateOf({ migration, layout, hadTagAlone }: Version): Migrate | undefined {
  if (!migration) return undefined;
  const { to, keepsChildren, addsToAmount } = migration;

  function move(lane: StateValue): StateValue {
    if (to !== "armed") return to!;
    // A tag promises a yes for each entry. Going back inside one visit is no entry, so it is left first.
    return hadTagAlone && typeof lane === "object" ? "ready" : { paying: "armed" };
  }

  return (stored) => {
    changeAmounts(stored, addsToAmount);
    if (!to || stored.value === "closed") return {};
    const lanes = stored.value as Record<string, StateValue>;
    const value = layout === "parallel" ? { a: move(lanes.a!), b: move(lanes.b!) } : move(stored.value);
    return keepsChildren ? { value } : { value, children: {} };
  };
}

function changeAmounts({ context, children = {} }: Partial<StoredMachine>, added: number): void {
  const change = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("amount" in value && typeof value.amount === "number") value.amount += added;
    Object.values(value).forEach(change);
  };
  change(context);
  for (const child of Object.values(children)) changeAmounts(child, added);
}
