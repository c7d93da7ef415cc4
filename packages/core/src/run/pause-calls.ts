import { failure } from "../actors/index.js";
import type { JsonObject } from "../base/index.js";
import { awaits } from "../contracts/index.js";
import { interruptOf, isFrontendCall, type OpenPause, type OpenThread } from "../thread/index.js";
import type { Reporter } from "./reporter.js";

/** Puts a workflow's approvals and pauses as frontend tool calls, when it has `pauseWithTools`. */
export class PauseCalls {
  readonly #open: OpenThread;
  readonly #reporter: Reporter;
  /** The calls that have no result yet, with the question that each stands for. */
  readonly #unanswered = new Map<string, string>();

  constructor(open: OpenThread, reporter: Reporter) {
    this.#open = open;
    this.#reporter = reporter;
    for (const { id, question } of open.pauses.open) {
      if (question.callId !== undefined && !isFrontendCall(question))
        this.#unanswered.set(question.callId, id);
    }
  }

  /** The client has given this call a result. With a `problem`, the question is put again in a new call. */
  answered(open: OpenPause, problem?: string): void {
    this.#unanswered.delete(open.question.callId ?? "");
    if (problem !== undefined) this.#call(open, { error: problem });
  }

  /** Makes a call for each new question, and ends those whose question was closed in some other way. */
  sync(): void {
    const { workflow, pauses, machine, owner, thread } = this.#open;
    for (const [toolCallId, id] of this.#unanswered) {
      if (pauses.find(id)) continue;
      this.#unanswered.delete(toolCallId);
      this.#reporter.report(
        { type: "tool-result", toolCallId, content: failure("This request is closed.").content },
        machine.root,
      );
    }
    if (!workflow.options.pauseWithTools) return;
    for (const open of pauses.open)
      if (open.question.callId === undefined && awaits(open.question, owner, thread.key)) this.#call(open);
  }

  #call(open: OpenPause, extra: JsonObject = {}): void {
    const { workflow, pauses } = this.#open;
    const { pauseWithTools } = workflow.options;
    const { approval = "request_approval", input = "request_input" } =
      typeof pauseWithTools === "object" ? pauseWithTools : {};
    const { message, toolCallId, responseSchema, metadata } = interruptOf(open, { forOwner: true });
    const args = { message, toolCallId, ...metadata, responseSchema, ...extra } as JsonObject;
    const callId = this.#reporter.callClient(open.leaf.traits.leaf.approval ? approval : input, args);
    this.#unanswered.set(callId, open.id);
    pauses.revise(open, { callId });
  }
}
