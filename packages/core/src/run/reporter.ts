import type { ToolCall } from "@ag-ui/core";
import type { JsonObject } from "../base/index.js";
import { callIdFrom, type Entry, type ReplyOptions, type Report } from "../contracts/index.js";
import type { ActorNode } from "../statechart/index.js";
import { authorOf, type OpenThread, ownedBy, subagentIdOf } from "../thread/index.js";
import type { Fact } from "./facts.js";
import { type ReplyHost, ReplyStream } from "./reply-stream.js";
import { type Usage, UsageTotals } from "./usage-totals.js";

type Activity = Omit<Extract<Report, { type: "activity" }>, "type">;

/** Puts what happens in a run into the transcript and reports it, in the same order in both. */
export class Reporter {
  readonly usage = new UsageTotals();
  readonly #open: OpenThread;
  readonly #newId: () => string;
  readonly #emit: (fact: Fact) => void;
  /** The facts that wait for the next commit. */
  #held: Fact[] = [];
  /** The positions of this run's activities, by id. */
  readonly #activities = new Map<string, number>();

  constructor(open: OpenThread, newId: () => string, emit: (fact: Fact) => void) {
    this.#open = open;
    this.#newId = newId;
    this.#emit = emit;
  }

  afterCommit(fact: Fact): void {
    this.#held.push(fact);
  }

  /** At once, unless that would overtake something. */
  inOrder(fact: Fact): void {
    if (this.#held.length === 0) this.#emit(fact);
    else this.#held.push(fact);
  }

  committed(): void {
    for (const fact of this.#held.splice(0)) this.#emit(fact);
  }

  notice(code: string, message: string): void {
    this.inOrder({ type: "notice", code, message });
  }

  /** Takes what an action of `node` has said. */
  report(report: Report, node: ActorNode, subagentRunId?: string): void {
    const id = this.#newId();
    const tag = ownedBy(subagentRunId);
    const author = authorOf(node);
    if (report.type === "tool-result") {
      const { toolCallId, content, forModel } = report;
      this.#add({ id, role: "tool", toolCallId, content, ...tag }, { ...author, forModel });
    } else if (report.type === "say") {
      if (report.text === "") return;
      this.#add(
        { id, role: "assistant", content: report.text, ...tag },
        { ...author, ...(report.aside && { aside: true }) },
      );
    } else if (author.hidden) return;
    else if (report.type === "custom") this.afterCommit({ ...report, ...tag });
    else {
      const { position, fact } = this.#activity({ ...report, id: report.id ?? id }, node, subagentRunId);
      if (report.id !== undefined)
        this.#open.activities = { ...this.#open.activities, [report.id]: position };
      this.afterCommit(fact);
    }
  }

  /** Calls one of the client's tools on the engine's own behalf. No model reads it. Returns the call's id. */
  callClient(name: string, args: JsonObject): string {
    const [id, toolCallId] = [this.#newId(), callIdFrom(this.#newId())];
    const call: ToolCall = {
      id: toolCallId,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    };
    const message = { id, role: "assistant" as const, toolCalls: [call] };
    this.#open.thread.transcript.append({ message, ...authorOf(this.#open.machine.root), aside: true });
    this.afterCommit({ type: "message", message });
    return toolCallId;
  }

  /** Like a token, progress does not wait for a commit. Returns the activity's id. */
  progress(leaf: ActorNode, { id = this.#newId(), ...activity }: Activity): string {
    if (!leaf.hidden) this.inOrder(this.#activity({ ...activity, id }, leaf, subagentIdOf(leaf)).fact);
    return id;
  }

  /** Opens a reply of the agent that `leaf` works for. */
  reply(
    leaf: ActorNode,
    options: ReplyOptions,
    { onUsage, ...listeners }: { onUsage: (usage: Usage) => void } & Pick<ReplyHost, "onChunk" | "onEnd">,
  ): ReplyStream {
    return new ReplyStream({
      author: authorOf(leaf),
      subagentRunId: subagentIdOf(leaf),
      newId: this.#newId,
      reserve: () => this.#open.thread.transcript.reserve(),
      report: (fact) => this.inOrder(fact),
      onUsage: (usage) => onUsage(this.usage.add(options.model, usage)),
      ...options,
      ...listeners,
    });
  }

  #add(
    message: Extract<Fact, { type: "message" }>["message"],
    fields: Omit<Entry, "position" | "message">,
  ): void {
    this.#open.thread.transcript.append({ message, ...fields });
    if (!fields.hidden) this.afterCommit({ type: "message", message });
  }

  #activity(
    { id, activityType, content }: Activity & { id: string },
    node: ActorNode,
    subagentRunId: string | undefined,
  ): { position: number; fact: Fact } {
    const { activities, thread } = this.#open;
    const position =
      this.#activities.get(id) ??
      (Object.hasOwn(activities, id) ? activities[id] : undefined) ??
      thread.transcript.reserve();
    this.#activities.set(id, position);
    const message = { id, role: "activity" as const, activityType, content, ...ownedBy(subagentRunId) };
    thread.transcript.put({ position, message, ...authorOf(node) });
    return { position, fact: { type: "message", message } };
  }
}
