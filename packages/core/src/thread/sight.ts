import type { AnyMachineSnapshot, AnyStateMachine } from "xstate";
import type { WorkContext } from "../contracts/index.js";
import { type ActorNode, isLeaf, isPlain } from "../statechart/index.js";
import { statesOf } from "./appearance.js";
import { wakeTime } from "./checkpoint.js";
import type { DirectedAttempt, Named, Sight } from "./director.js";
import { yesBehind } from "./effect-grants.js";
import { type WorkLeaf, workName } from "./ledger.js";
import { errorOf } from "./life-cycle.js";
import type { OpenThread } from "./open-thread.js";

const isBuiltIn = ({ traits }: ActorNode): boolean => traits.format !== undefined;
const hasAuthor = ({ parent }: ActorNode): boolean => !!parent && (!isBuiltIn(parent) || hasAuthor(parent));

function named(leaf: ActorNode): Named {
  const { id, place, owner, traits, input } = leaf;
  const kind = traits.leaf?.kind ?? "";
  if (isLeaf(leaf, "work")) return { id, place, kind, name: workName(leaf) };
  const call = leaf.toolCallId === undefined ? undefined : (input as { name: string });
  return { id, place, kind, name: call?.name ?? (isBuiltIn(owner) ? owner.name : leaf.name) };
}

export function sightOf({ thread, machine, pauses, children, life }: OpenThread): Sight {
  const { record, active, fault, leaves } = machine;
  const stoppedAt = leaves.get(errorOf(life)?.leaf ?? "");
  return {
    key: thread.key,
    status: life.status,
    isHalted: machine.halted,
    states: statesOf(record.root),
    context: record.root.context,
    machines: active
      .filter(({ isMachine }) => isMachine)
      .map(({ name, actor, activeStates, listed }) => ({
        name,
        machine: actor.logic as AnyStateMachine,
        snapshot: actor._snapshot as AnyMachineSnapshot,
        states: activeStates.map(({ path }) => path),
        listed,
      })),
    dueAt: record.timers[0]?.dueAt,
    wakeAt: thread.checkpoint && wakeTime(thread.checkpoint),
    hasPlainActors: active.some(isPlain),
    pauses: pauses.open.map(({ id, leaf, question }) => ({
      ...named(leaf),
      id,
      question,
      responseSchema: leaf.traits.leaf.responseSchema(leaf.input),
      escalates: leaf.traits.leaf.followUp?.escalate !== undefined,
    })),
    children: children.open.map((leaf) => ({ ...children.threadOf(leaf), place: leaf.place })),
    stoppedAt: stoppedAt && named(stoppedAt),
    fault: fault && {
      error: fault.error,
      leaf: fault.leaf && { ...named(fault.leaf), hasAuthor: hasAuthor(fault.leaf) },
    },
  };
}

export function directedAttempt(
  { thread, machine, ledger }: OpenThread,
  leaf: WorkLeaf,
  step: DirectedAttempt["step"],
  context: WorkContext,
): DirectedAttempt {
  const { input, owner, traits } = leaf;
  const spec = traits.leaf;
  const { id, place, kind, name } = named(leaf);
  return {
    id,
    place,
    kind,
    name,
    thread: thread.key,
    step,
    input,
    idempotencyKey: context.idempotencyKey,
    policy: spec.effect?.(input),
    outputSchema: spec.outputSchema,
    yes: (ledger.get(leaf.id)?.grant ?? yesBehind(machine.grants, leaf))?.id,
    startedBy: isBuiltIn(owner) ? owner.id : undefined,
    signal: context.signal(),
    checkInput: async () => spec.checkInput?.(input, context.name),
    run: async (model) => spec[step]?.(input, Object.assign(context, { model })),
  };
}
