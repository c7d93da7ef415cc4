import { type Event, EventType, type Interrupt, type RunFinishedOutcome, type TokenUsage } from "@ag-ui/core";
import { cloneJson, type Json, type JsonObject, type WaystateError } from "../base/index.js";
import { Downgrade } from "./downgrade.js";
import type { EventQueue } from "./event-queue.js";
import type { Snapshot } from "./fit-frame.js";
import { noticeEvent } from "./notice.js";
import type { RunRequest } from "./parse-request.js";
import { machineIn, SYNCED } from "./up-to-date.js";

/** How a run ended. */
export interface Ending {
  interrupts: Interrupt[];
  pendingToolCallIds?: string[];
  /** The whole transcript, if the client is to be sent it. */
  snapshot?: Snapshot;
  /** Whether the client then holds all of a long conversation. */
  isSynced?: boolean;
  cancelled?: boolean;
  error?: WaystateError;
  result?: Json;
  usage?: TokenUsage[];
}

/** These carry objects that the engine still uses, and a reader may change what it is given. */
const SHARING = new Set([
  EventType.STATE_SNAPSHOT,
  EventType.STATE_DELTA,
  EventType.MESSAGES_SNAPSHOT,
  EventType.CUSTOM,
  EventType.ACTIVITY_SNAPSHOT,
  EventType.ACTIVITY_DELTA,
]);

/** One request's stream: its own opening and terminal events, around those of the run that it follows. */
export class ClientStream {
  readonly events: EventQueue;
  readonly #request: RunRequest;
  readonly #downgrade: Downgrade | undefined;
  readonly #rejections = new Map<string, string>();
  /** What was pushed before the stream opened. */
  #early: Event[] | undefined = [];

  constructor(request: RunRequest, events: EventQueue) {
    this.events = events;
    this.#request = request;
    this.#downgrade = request.protocolVersion === undefined ? new Downgrade() : undefined;
  }

  get gone(): boolean {
    return this.events.ended;
  }

  get opened(): boolean {
    return !this.#early;
  }

  open(state?: JsonObject): void {
    const early = this.#early;
    if (!early) return;
    this.#early = undefined;
    const { threadId, runId, parentRunId } = this.#request;
    this.push({
      type: EventType.RUN_STARTED,
      threadId,
      runId,
      protocolVersion: "1.0",
      ...(parentRunId !== undefined && { parentRunId }),
    });
    if (state) this.push({ type: EventType.STATE_SNAPSHOT, snapshot: state });
    for (const event of early) this.push(event);
  }

  push(event: Event): void {
    if (this.#early) return void this.#early.push(event);
    this.#send(SHARING.has(event.type) ? cloneJson(event) : event);
  }

  /** Ends the stream with an error that settles nothing, so the client keeps the interrupts that it holds. */
  abort(error: WaystateError): void {
    this.open();
    this.#fail({ interrupts: [], error });
    this.events.end();
  }

  notice(code: string, message: string, interruptId?: string): void {
    this.push(noticeEvent(code, message, interruptId));
  }

  /** Says why an answer was not valid, when its interrupt is raised again. */
  reject(interruptId: string, reason: string): void {
    this.#rejections.set(interruptId, reason);
  }

  showMessages({ messages, isCut }: Snapshot, { closing = false } = {}): void {
    if (isCut) {
      const outcome = closing ? "it was left out" : "attachments or old messages were left out of it";
      this.notice(
        "SNAPSHOT_TOO_LARGE",
        `The conversation is too large for one MESSAGES_SNAPSHOT, so ${outcome}.`,
      );
      // At the end of a run the client holds everything, and a cut snapshot would take some of it away.
      if (closing) return;
    }
    // Without this, the client would delete the activities that middleware has added.
    const metadata = { "@ag-ui/client": { authoritativeActivityTypes: [] } };
    this.push({ type: EventType.MESSAGES_SNAPSHOT, messages, metadata });
  }

  finish(ending: Ending): void {
    this.open();
    if (ending.snapshot) this.showMessages(ending.snapshot, { closing: true });
    if (ending.isSynced && machineIn(this.#request)) this.push(SYNCED);
    // Only RUN_FINISHED clears the interrupts that a client has just answered. Without it, the
    // client could never send anything else.
    if (!ending.error || this.#request.resume?.length) this.#succeed(ending);
    this.#fail(ending);
    this.events.end();
  }

  #send(event: Event): void {
    const sent = this.#downgrade ? this.#downgrade.apply(event) : event;
    const refusal = sent && this.events.push(sent);
    if (refusal) this.events.end({ type: EventType.RUN_ERROR, code: refusal.code, message: refusal.message });
  }

  #succeed(ending: Ending): void {
    const { threadId, runId } = this.#request;
    const { result, usage, error } = ending;
    this.#send({
      type: EventType.RUN_FINISHED,
      threadId,
      runId,
      outcome: this.#outcome(ending),
      ...(result !== undefined && result !== null && { result }),
      ...(usage?.length && !error && { usage }),
    });
  }

  #fail({ error, usage }: Ending): void {
    if (!error) return;
    this.#send({
      type: EventType.RUN_ERROR,
      code: error.code,
      message: error.message,
      ...(usage?.length && { usage }),
    });
  }

  #outcome({ interrupts, pendingToolCallIds, cancelled }: Ending): RunFinishedOutcome {
    if (interrupts.length === 0) {
      return cancelled
        ? { type: "cancelled" }
        : { type: "success", ...(pendingToolCallIds?.length && { pendingToolCallIds }) };
    }
    const explained = interrupts.map((interrupt) => {
      const error = this.#rejections.get(interrupt.id);
      return cloneJson(
        error === undefined ? interrupt : { ...interrupt, metadata: { ...interrupt.metadata, error } },
      );
    });
    return { type: "interrupt", interrupts: explained };
  }
}
