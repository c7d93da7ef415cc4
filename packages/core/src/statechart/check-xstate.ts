import { createRequire } from "node:module";
import { createActor, createMachine, type InspectionEvent } from "xstate";
import { WaystateError } from "../base/index.js";
import { internal, type InternalActor, type InternalMachineSnapshot, isMachine } from "./internals.js";

/** Throws unless the private members in `internals.ts` are there. `create` is XState's `createActor`. */
export function checkXState(create = createActor): void {
  const missing = missingMembers(create);
  if (missing.length === 0) return;
  const { version } = createRequire(import.meta.url)("xstate/package.json") as { version: string };
  throw new WaystateError(
    "XSTATE_INCOMPATIBLE",
    `XState ${version} lacks what Waystate relies on: ${missing.join(", ")}. Install xstate 5.33, or upgrade Waystate.`,
  );
}

function missingMembers(create: typeof createActor): string[] {
  const machine = createMachine({
    initial: "a",
    states: { a: { on: { go: "b" } }, b: { invoke: { id: "child", src: createMachine({}) } } },
  });
  const seen: InspectionEvent[] = [];
  const root = create(machine, { inspect: (event) => seen.push(event) });
  const actor: Partial<InternalActor> = internal(root);
  const before = actor._processingStatus;
  root.start().send({ type: "go" });

  const snapshot = actor._snapshot as Partial<InternalMachineSnapshot> | undefined;
  const step = seen.find((event) => event.type === "@xstate.microstep" && event.event.type === "go");
  const found = {
    __xstatenode: isMachine(machine),
    idMap: (machine as unknown as { idMap: unknown }).idMap instanceof Map,
    _processingStatus: before === 0 && actor._processingStatus === 1,
    _snapshot: snapshot === (root.getSnapshot() as unknown),
    _nodes: snapshot?._nodes?.some(({ path }) => path[0] === "b"),
    _parent: snapshot?.children?.child?._parent === actor,
    _stop: typeof actor._stop === "function",
    "_actorScope.actionExecutor": typeof actor._actorScope?.actionExecutor === "function",
    "system._relay": typeof actor.system?._relay === "function",
    "system._sendInspectionEvent": typeof actor.system?._sendInspectionEvent === "function",
    "entry and exit": Array.isArray(machine.root.entry) && Array.isArray(machine.root.exit),
    "system.scheduler": typeof actor.system?.scheduler?.cancelAll === "function",
    _transitions: step && "_transitions" in step && step._transitions[0]?.source.key === "a",
  };
  return Object.entries(found).flatMap(([name, present]) => (present ? [] : name));
}
