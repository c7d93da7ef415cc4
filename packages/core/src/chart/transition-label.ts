import type { ChartActorKind, ChartTransition } from "./chart.js";

const OUTCOMES: Partial<Record<ChartActorKind, { done: string; error: string }>> = {
  approval: { done: "approved", error: "declined" },
  question: { done: "answered", error: "cancelled" },
};

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

/** A transition's description stands in for the name of its guard, if it fits into a label. */
const BRIEF = /^.{1,40}$/;

export interface LabelContext {
  /** The actor whose end sets it off. Its name is given when the state invokes more than one. */
  actor?: { kind: ChartActorKind; name?: string };
  /** Whether a guarded transition for the same trigger is tried first. */
  otherwise: boolean;
  /** The guard, as far as it has names, with the params that tell it from its other uses. */
  guard?: string;
}

export function labelOf(transition: Omit<ChartTransition, "label">, context: LabelContext): string {
  const { guard, trigger, description = "" } = transition;
  const named = guard === "" && BRIEF.test(description) ? description : context.guard || "if…";
  const condition = guard === undefined ? (context.otherwise ? "[else]" : "") : `[${named}]`;
  if (trigger === "always" && condition) return condition;
  return `${cause(transition, context)} ${condition}`.trimEnd();
}

function cause(
  { trigger, event = "", delay }: Omit<ChartTransition, "label">,
  { actor }: LabelContext,
): string {
  switch (trigger) {
    case "event":
      return event.replace(/^xstate\.(done|error)\.actor\.(.+)$/s, (_, end: string, id: string) =>
        id === "*" ? `any ${end}` : `${id} ${end}`,
      );
    case "after":
      return `after ${typeof delay === "number" ? duration(delay) : delay}`;
    case "completed":
      return "done";
    case "done":
    case "error": {
      const outcome = (actor && OUTCOMES[actor.kind]?.[trigger]) ?? trigger;
      return actor?.name ? `${actor.name} ${outcome}` : outcome;
    }
    default:
      return trigger;
  }
}

function duration(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each && ms % each === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}
