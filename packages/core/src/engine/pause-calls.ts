import { awaits } from "../actors/approvers.js";
import { failure } from "../actors/tool-result.js";
import type { JsonObject } from "../json/json.js";
import type { Narrator } from "./narrator.js";
import type { OpenThread } from "./open-thread.js";
import { describe, isFrontendCall, type OpenQuestion } from "./questions.js";

/** Puts a workflow's approvals and questions as frontend tool calls, when it has `pauseWithTools`. */
export class PauseCalls {
  readonly #open: OpenThread;
  readonly #narrator: Narrator;
  /** The calls that have no result yet, with the question that each stands for. */
  readonly #unanswered = new Map<string, string>();

  constructor(open: OpenThread, narrator: Narrator) {
    this.#open = open;
    this.#narrator = narrator;
    for (const { id, question } of open.questions.open) {
      if (question.callId !== undefined && !isFrontendCall(question))
        this.#unanswered.set(question.callId, id);
    }
  }

  /** The client has given this call a result. With a `problem`, the question is put again in a new call. */
  answered(open: OpenQuestion, problem?: string): void {
    this.#unanswered.delete(open.question.callId ?? "");
    if (problem !== undefined) this.#call(open, { error: problem });
  }

  /** Makes a call for each new question, and ends those whose question was closed in some other way. */
  sync(): void {
    const { workflow, questions, stage, owner, thread } = this.#open;
    for (const [toolCallId, id] of this.#unanswered) {
      if (questions.find(id)) continue;
      this.#unanswered.delete(toolCallId);
      this.#narrator.report(
        { type: "tool-result", toolCallId, content: failure("This request is closed.").content },
        stage.root,
      );
    }
    if (!workflow.options.pauseWithTools) return;
    for (const open of questions.open)
      if (open.question.callId === undefined && awaits(open.question, owner, thread.key)) this.#call(open);
  }

  #call(open: OpenQuestion, extra: JsonObject = {}): void {
    const { workflow, questions, stage } = this.#open;
    const { pauseWithTools } = workflow.options;
    const { approval = "request_approval", input = "request_input" } =
      typeof pauseWithTools === "object" ? pauseWithTools : {};
    const { message, toolCallId, responseSchema, metadata } = describe(open);
    const args = { message, toolCallId, ...metadata, responseSchema, ...extra } as JsonObject;
    const callId = this.#narrator.callClient(
      stage.root,
      open.leaf.traits.leaf.approval ? approval : input,
      args,
    );
    this.#unanswered.set(callId, open.id);
    questions.revise(open, { callId });
  }
}
