import { type Event, EventType, type TokenUsage, type ToolCall } from "@ag-ui/core";
import type { ReplyOptions } from "../actors/agent/conversation.js";
import type { Report } from "../actors/report.js";
import { diff } from "../json/diff.js";
import type { JsonObject } from "../json/json.js";
import { callIdFrom } from "../model/request/legal-messages.js";
import { EventWriter } from "../protocol/event-writer.js";
import { noticeEvent } from "../protocol/notice.js";
import { ReplyStream } from "../protocol/reply-stream.js";
import { ownedBy } from "../protocol/span-events.js";
import { UsageTotals } from "../protocol/usage-totals.js";
import { subagentIdOf, type View } from "../protocol/view.js";
import type { ActorNode } from "../statechart/actor-node.js";
import { bylineOf } from "./byline.js";
import type { Carried, OpenThread } from "./open-thread.js";
import { Outbox } from "./outbox.js";
import type { Transcript } from "./transcript.js";

type Activity = Omit<Extract<Report, { type: "activity" }>, "type">;

/** Puts what happens in a run into the transcript and onto the wire, in the same order in both. */
export class Narrator {
  readonly writer: EventWriter;
  readonly outbox = new Outbox();
  readonly usage = new UsageTotals();
  readonly #carried: Carried;
  readonly #transcript: Transcript;
  readonly #newId: () => string;
  readonly #shown = new Map<
    string,
    { position: number; activityType: string; content: JsonObject; subagentRunId?: string }
  >();

  constructor({ stage, thread, carried }: OpenThread, newId: () => string, waiting: JsonObject[]) {
    this.writer = new EventWriter(stage.view, waiting);
    this.#carried = carried;
    this.#transcript = thread.transcript;
    this.#newId = newId;
  }

  show(view: View): void {
    this.outbox.afterCommit(() => this.writer.show(view));
  }

  showWaiting(waiting: JsonObject[]): void {
    this.outbox.afterCommit(() => this.writer.showWaiting(waiting));
  }

  report(report: Report, node: ActorNode, subagentRunId?: string): void {
    const id = this.#newId();
    const tag = ownedBy(subagentRunId);
    const byline = bylineOf(node);
    const announce = (...events: Event[]): void => {
      if (!byline.hidden) this.#announce(events.map((event) => ({ ...event, ...tag })));
    };

    if (report.type === "custom")
      announce({ type: EventType.CUSTOM, name: report.name, value: report.value });
    else if (report.type === "activity") {
      if (byline.hidden) return;
      const { position, events } = this.#activity({ ...report, id: report.id ?? id }, node, subagentRunId);
      if (report.id !== undefined)
        this.#carried.activities = { ...this.#carried.activities, [report.id]: position };
      this.#announce(events);
    } else if (report.type === "tool-result") {
      const { toolCallId, content, forModel } = report;
      this.#transcript.append({
        message: { id, role: "tool", toolCallId, content, ...tag },
        ...byline,
        forModel,
      });
      announce({ type: EventType.TOOL_CALL_RESULT, messageId: id, toolCallId, content, role: "tool" });
    } else if (report.text !== "") {
      const message = { id, role: "assistant" as const, content: report.text, ...tag };
      this.#transcript.append({ message, ...byline, ...(report.aside && { aside: true }) });
      announce(
        { type: EventType.TEXT_MESSAGE_START, messageId: id, role: "assistant" },
        { type: EventType.TEXT_MESSAGE_CONTENT, messageId: id, delta: report.text },
        { type: EventType.TEXT_MESSAGE_END, messageId: id },
      );
    }
  }

  /** Calls one of the client's tools on the engine's own behalf. No model reads it. Returns the call's id. */
  callClient(root: ActorNode, name: string, args: JsonObject): string {
    const [id, toolCallId] = [this.#newId(), callIdFrom(this.#newId())];
    const call: ToolCall = {
      id: toolCallId,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    };
    this.#transcript.append({
      message: { id, role: "assistant", toolCalls: [call] },
      ...bylineOf(root),
      aside: true,
    });
    this.#announce([
      { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: name, parentMessageId: id },
      { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: call.function.arguments },
      { type: EventType.TOOL_CALL_END, toolCallId },
    ]);
    return toolCallId;
  }

  /** Like a token, progress does not wait for a commit. Returns the activity's id. */
  progress(leaf: ActorNode, { id = this.#newId(), ...activity }: Activity): string {
    if (leaf.hidden) return id;
    const { events } = this.#activity({ ...activity, id }, leaf, subagentIdOf(leaf));
    for (const event of events) this.outbox.inOrder(() => this.writer.write(event));
    return id;
  }

  notice(code: string, message: string): void {
    this.outbox.inOrder(() => this.writer.write(noticeEvent(code, message)));
  }

  /** Opens a stream for a reply of the agent that `leaf` works for. */
  reply(
    leaf: ActorNode,
    options: ReplyOptions,
    onUsage: (usage: TokenUsage, tokens: number) => void,
  ): ReplyStream {
    const reply: ReplyStream = new ReplyStream({
      ...options,
      byline: bylineOf(leaf),
      subagentRunId: subagentIdOf(leaf),
      newId: this.#newId,
      reserve: () => this.#transcript.reserve(),
      write: (event) => this.outbox.inOrder(() => this.writer.write(event)),
      onPrediction: (fields) => this.outbox.inOrder(() => this.writer.predict(reply, fields)),
      onUsage: ({ usage }) => onUsage(usage, this.usage.add(options.model, usage)),
    });
    return reply;
  }

  /** Withdraws what a reply predicted. Calls that are still wanted have taken their predictions over by now. */
  retire(reply: ReplyStream): void {
    this.outbox.afterCommit(() => this.writer.predict(reply));
  }

  #activity(
    { id, activityType, content }: Activity & { id: string },
    node: ActorNode,
    owner: string | undefined,
  ): { position: number; events: Event[] } {
    const shown = this.#shown.get(id);
    const { activities } = this.#carried;
    const position =
      shown?.position ??
      (Object.hasOwn(activities, id) ? activities[id] : undefined) ??
      this.#transcript.reserve();
    const tag = ownedBy(owner);
    this.#shown.set(id, { position, activityType, content, ...tag });
    this.#transcript.put({
      position,
      message: { id, role: "activity", activityType, content, ...tag },
      ...bylineOf(node),
    });

    const fields = { messageId: id, activityType, ...tag };
    if (shown?.activityType !== activityType || shown.subagentRunId !== owner) {
      return { position, events: [{ type: EventType.ACTIVITY_SNAPSHOT, ...fields, content }] };
    }
    const patch = diff(shown.content, content);
    return {
      position,
      events: patch.length > 0 ? [{ type: EventType.ACTIVITY_DELTA, ...fields, patch }] : [],
    };
  }

  #announce(events: Event[]): void {
    this.outbox.afterCommit(() => events.forEach((event) => this.writer.write(event)));
  }
}
