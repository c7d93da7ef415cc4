import type { AnyActorLogic } from "xstate";
import { checkActorInput } from "../base/index.js";
import { type Block, leafLogic, traitsOf } from "../statechart/index.js";

/** What a model or a pattern asks of an author's machine: text in place of a message, or data. */
export type NestedRequest = { text: string } | { data: unknown };

/** What a machine with no `input` option starts with. */
export function plainInput(request: NestedRequest): unknown {
  return "text" in request ? request : request.data;
}

/** The step that puts a request through a workflow's `input` option, as serving it would. Absent if it has none. */
export function nestedInput(logic: AnyActorLogic): Block<unknown, NestedRequest> | undefined {
  const { input: option, name = "workflow", leaf } = traitsOf(logic);
  // A child thread does that itself, as it starts.
  if (!option || leaf?.type === "child") return undefined;
  return leafLogic<unknown, NestedRequest>({
    type: "work",
    kind: "input",
    failureCode: "STEP_FAILED",
    name: () => name,
    repeatable: () => true,
    async perform(request, { run, idempotencyKey: id }) {
      if ("~standard" in option) return checkActorInput(option, plainInput(request), name);
      if (!("text" in request)) return option({ ...run, text: "", message: undefined, input: request.data });
      const { text } = request;
      return option({ ...run, text, message: { id, role: "user", content: text }, input: undefined });
    },
  });
}
