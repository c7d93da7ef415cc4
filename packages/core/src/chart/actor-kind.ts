import type { AnyActorLogic } from "xstate";
import { descend, implementationsOf, isMachine, outlineOf, traitsOf } from "../statechart/index.js";
import type { ChartActorKind } from "./chart.js";

const LEAF_KINDS: Partial<Record<string, ChartActorKind>> = {
  task: "task",
  thread: "thread",
  decision: "decision",
  "model-call": "model",
  "remote-call": "model",
};

export function kindOf(logic: AnyActorLogic | undefined): ChartActorKind {
  if (!logic) return "actor";
  const { leaf, agent, format } = traitsOf(logic);
  if (leaf?.type === "pause") return leaf.approval ? "approval" : "question";
  if (leaf) return LEAF_KINDS[leaf.kind] ?? "actor";
  if (!isMachine(logic)) return "actor";
  const isRemote = (actor?: AnyActorLogic): boolean =>
    !!actor && traitsOf(actor).leaf?.kind === "remote-call";
  return agent || (format && [...implementationsOf(logic).actors.values()].some(isRemote))
    ? "agent"
    : "machine";
}

/** The logic that a client sees in the place of `logic`: an inline machine stands for what it wraps. */
export function unwrapped(logic: AnyActorLogic): AnyActorLogic {
  if (!isMachine(logic) || !traitsOf(logic).inline || isMarked(logic)) return logic;
  const inner = descend(outlineOf(logic)).flatMap(({ invokes }) =>
    invokes.flatMap((each) => each.logic ?? []),
  );
  const works = (each: AnyActorLogic): boolean => {
    const { leaf } = traitsOf(each);
    return leaf?.type !== "pause" && leaf?.kind !== "read";
  };
  const wrapped = inner.find(works) ?? inner.find((each) => traitsOf(each).leaf?.type === "pause");
  return wrapped ? unwrapped(wrapped) : logic;
}

export function isHidden(logic: AnyActorLogic | undefined): boolean {
  return logic !== undefined && isMarked(unwrapped(logic));
}

function isMarked(logic: AnyActorLogic): boolean {
  const traits = traitsOf(logic);
  return traits.private === true || traits.hidden === true;
}
