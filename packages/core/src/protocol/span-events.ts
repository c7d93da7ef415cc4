import { type Event, EventType, type Interrupt } from "@ag-ui/core";
import { WaystateError } from "../base/index.js";
import { ownedBy, type Span } from "../thread/index.js";

/** The spans that only `before` has, and those that only `after` has. */
export function changeOfSpans(
  before: Span[],
  after: Span[],
  { steps }: { steps: boolean },
): [ended: Span[], begun: Span[]] {
  function without(spans: Span[], others: Span[]): Span[] {
    let keys: Set<string> | undefined;
    return spans.filter(
      ({ type, key }, index) =>
        (steps || type !== "step") &&
        key !== others[index]?.key &&
        !(keys ??= new Set(others.map((other) => other.key))).has(key),
    );
  }
  return [without(before, after), without(after, before)];
}

export function spanStarted(span: Span): Event {
  if (span.type === "step")
    return { type: EventType.STEP_STARTED, stepName: span.name, ...ownedBy(span.subagentRunId) };
  const { id, name, description, toolCallId } = span.node;
  return {
    type: EventType.SUBAGENT_STARTED,
    subagentRunId: id,
    name,
    ...(description !== undefined && { description }),
    ...(span.parentId !== undefined && { parentSubagentRunId: span.parentId }),
    ...(toolCallId !== undefined && { parentToolCallId: toolCallId }),
  };
}

/** How a run left the subagents that were still active when it ended. */
export interface Suspension {
  interrupts: Interrupt[];
  error?: WaystateError;
}

export function spanFinished(span: Span, suspension?: Suspension): Event {
  if (span.type === "step")
    return { type: EventType.STEP_FINISHED, stepName: span.name, ...ownedBy(span.subagentRunId) };
  const { node } = span;
  const failed = (code: string, message: string): Event => ({
    type: EventType.SUBAGENT_ERROR,
    subagentRunId: node.id,
    code,
    message,
  });

  if (suspension?.error) return failed(suspension.error.code, suspension.error.message);
  if (suspension) {
    const interruptIds = suspension.interrupts
      .filter((open) => open.subagentRunId === node.id)
      .map((open) => open.id);
    const outcome = { type: "suspended" as const, ...(interruptIds.length > 0 && { interruptIds }) };
    return { type: EventType.SUBAGENT_FINISHED, subagentRunId: node.id, outcome };
  }
  if (node.status === "done")
    return { type: EventType.SUBAGENT_FINISHED, subagentRunId: node.id, outcome: { type: "success" } };
  if (node.status !== "error")
    return failed("STOPPED", `The workflow stopped "${node.name}" before it was done.`);
  // The error's own message may name a private actor under this one.
  return failed(WaystateError.is(node.error) ? node.error.code : "STEP_FAILED", `"${node.name}" failed.`);
}
