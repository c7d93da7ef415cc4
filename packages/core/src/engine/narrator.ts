import { type Event, EventType, type TokenUsage } from "@ag-ui/core";
import { modelLabel } from "../actors/agent/model-view.js";
import type { Report } from "../actors/report.js";
import type { Model } from "../model/model.js";
import { EventWriter } from "../protocol/event-writer.js";
import { noticeEvent } from "../protocol/notice.js";
import { ReplyStream } from "../protocol/reply-stream.js";
import { ownedBy } from "../protocol/span-events.js";
import { subagentIdOf, type View } from "../protocol/view.js";
import type { ActorNode } from "../statechart/actor-node.js";
import { Outbox } from "./outbox.js";
import type { Happening } from "./stage.js";
import type { Transcript } from "./transcript.js";

/** Puts what happens in a run into the transcript and onto the wire, in the same order in both. */
export class Narrator {
  readonly writer: EventWriter;
  readonly outbox = new Outbox();
  readonly #transcript: Transcript;
  readonly #newId: () => string;
  readonly #usage = new Map<string, TokenUsage>();

  constructor(view: View, transcript: Transcript, newId: () => string) {
    this.writer = new EventWriter(view);
    this.#transcript = transcript;
    this.#newId = newId;
  }

  /** One entry for each model that this run has called. */
  get usage(): TokenUsage[] {
    return [...this.#usage.values()];
  }

  tell(happenings: Happening[]): void {
    for (const happening of happenings) {
      if (happening.type === "view") this.outbox.afterCommit(() => this.writer.show(happening.view));
      else this.report(happening.report, happening.agent, happening.subagentRunId);
    }
  }

  report(report: Report, speaker: ActorNode, subagentRunId?: string): void {
    const id = this.#newId();
    const tag = ownedBy(subagentRunId);
    const agent = { id: speaker.id, name: speaker.name };
    if (report.type === "tool-result") {
      const { toolCallId, content, forModel } = report;
      this.#transcript.append({
        message: { id, role: "tool", toolCallId, content, ...tag },
        agent,
        forModel,
      });
      this.#announce({
        type: EventType.TOOL_CALL_RESULT,
        messageId: id,
        toolCallId,
        content,
        role: "tool",
        ...tag,
      });
    } else if (report.text !== "") {
      this.#transcript.append({ message: { id, role: "assistant", content: report.text, ...tag }, agent });
      this.#announce({ type: EventType.TEXT_MESSAGE_START, messageId: id, role: "assistant", ...tag });
      this.#announce({ type: EventType.TEXT_MESSAGE_CONTENT, messageId: id, delta: report.text, ...tag });
      this.#announce({ type: EventType.TEXT_MESSAGE_END, messageId: id, ...tag });
    }
  }

  notice(code: string, message: string): void {
    this.#announce(noticeEvent(code, message));
  }

  /** Opens a stream for a reply of the agent that `leaf` works for. */
  reply(leaf: ActorNode, { model, showText }: { model: Model; showText: boolean }): ReplyStream {
    const { id, name } = leaf.owner;
    return new ReplyStream({
      agent: { id, name },
      subagentRunId: subagentIdOf(leaf),
      model: modelLabel(model),
      showText,
      newId: this.#newId,
      reserve: () => this.#transcript.reserve(),
      write: (event) => this.outbox.inOrder(() => this.writer.write(event)),
      onUsage: ({ usage }) => this.#count(model, usage),
    });
  }

  #count(model: Model, counts: Omit<TokenUsage, "provider" | "model">): void {
    const total = this.#usage.get(modelLabel(model)) ?? { provider: model.provider, model: model.name };
    this.#usage.set(modelLabel(model), total);
    for (const name of Object.keys(counts) as (keyof typeof counts)[]) {
      const count = counts[name];
      if (count !== undefined && Number.isSafeInteger(count) && count >= 0)
        total[name] = (total[name] ?? 0) + count;
    }
  }

  #announce(event: Event): void {
    this.outbox.afterCommit(() => this.writer.write(event));
  }
}
