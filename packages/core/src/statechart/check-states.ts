import type { AnyStateMachine, AnyStateNode } from "xstate";
import { isJsonObject, type Json, jsonEqual } from "../base/index.js";
import type { ActorNode } from "./actor-node.js";
import { missingInvokes } from "./capture.js";
import type { InternalMachineSnapshot } from "./internals.js";
import { misfit } from "./misfit.js";
import type { ActorRecord } from "./tree-record.js";

/** Throws a misfit unless a restored machine is in the states of its record. `at` is how `migrate` reaches that record. */
export function checkStates(
  node: ActorNode,
  machine: InternalMachineSnapshot,
  record: ActorRecord,
  at: string,
): void {
  const stored = JSON.stringify(record.value);
  if (machine.status !== "active") {
    const choices = node.hidden
      ? []
      : statesInPlace((node.actor.logic as AnyStateMachine).root, record.value);
    const among = choices.length > 0 ? ` (there are now: ${choices.join(", ")})` : "";
    throw misfit(`"${node.name}" cannot be restored in the state ${stored}`, {
      migrate: `set ${at}.value, where it is ${stored}, to the state that has taken its place${among}`,
      cause: machine.error,
    });
  }
  if (!jsonEqual(machine.value as Json, record.value)) {
    const today = JSON.stringify(machine.value);
    throw misfit(`the state ${stored} of "${node.name}" has become ${today}`, {
      migrate: `set ${at}.value, where it is ${stored}, to ${today} or another whole state`,
    });
  }
  for (const [id, states] of Object.entries(record.history ?? {})) {
    if ((machine.historyValue[id]?.length ?? 0) < states.length)
      throw misfit(`a state that "${id}" remembers is gone`, { migrate: true });
  }
  const known = (id: string): boolean =>
    record.stopped?.includes(id) === true || record.children?.[id] !== undefined;
  const added = missingInvokes(machine).find((id) => !known(id));
  if (added) {
    throw misfit(
      `the state ${stored} of "${node.name}" has a new invoke, "${added}", that would never start`,
      {
        migrate: `set ${at}.stopped to ${JSON.stringify([...(record.stopped ?? []), added])} to go on without it. If it is an actor that was renamed, set the src of that one of ${at}.children`,
      },
    );
  }
}

/** The states that stand where `value` names one that is gone. */
function statesInPlace({ states }: AnyStateNode, value: Json | undefined): string[] {
  const branches = typeof value === "string" ? { [value]: {} } : isJsonObject(value) ? value : {};
  return Object.entries(branches).flatMap(([key, inner]) =>
    Object.hasOwn(states, key) ? statesInPlace(states[key] as AnyStateNode, inner) : Object.keys(states),
  );
}
