import {
  type Event,
  EventType,
  type Interrupt,
  type Message,
  type RunFinishedOutcome,
  type TokenUsage,
} from "@ag-ui/core";
import { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, type Json, type JsonObject } from "../json/json.js";
import { EventQueue } from "./event-queue.js";
import { noticeEvent } from "./notice.js";
import type { RunRequest } from "./parse-request.js";

/** How a run ended. */
export interface Ending {
  interrupts: Interrupt[];
  /** The whole transcript, if the client is to be sent it. */
  messages?: Message[];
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
]);

/** One request's stream: its own opening and terminal events, around those of the run that it follows. */
export class Follower {
  readonly events = new EventQueue();
  readonly #request: RunRequest;
  readonly #maxBacklog: number;
  readonly #rejections = new Map<string, string>();
  /** What was pushed before the stream opened. */
  #early: Event[] | undefined = [];

  constructor(request: RunRequest, maxBacklog: number) {
    this.#request = request;
    this.#maxBacklog = maxBacklog;
  }

  get gone(): boolean {
    return this.events.ended;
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
    this.events.push(SHARING.has(event.type) ? cloneJson(event) : event);
    if (this.events.backlog <= this.#maxBacklog) return;
    const message = `This client fell more than ${this.#maxBacklog} bytes behind. The run goes on: connect again to follow it.`;
    this.abort(new WaystateError("SLOW_READER", message));
  }

  /** Ends the stream with an error that settles nothing, so the client keeps the interrupts that it holds. */
  abort(error: WaystateError): void {
    this.open();
    this.#fail({ interrupts: [], error });
    this.events.end();
  }

  notice(code: string, message: string): void {
    this.push(noticeEvent(code, message));
  }

  /** Says why an answer was not valid, when its interrupt is raised again. */
  reject(interruptId: string, reason: string): void {
    this.#rejections.set(interruptId, reason);
  }

  showMessages(messages: Message[]): void {
    // Without this, the client would delete the activities that middleware has added.
    const metadata = { "@ag-ui/client": { authoritativeActivityTypes: [] } };
    this.push({ type: EventType.MESSAGES_SNAPSHOT, messages, metadata });
  }

  finish(ending: Ending): void {
    this.open();
    if (ending.messages) this.showMessages(ending.messages);
    // Only RUN_FINISHED clears the interrupts that a client has just answered. Without it, the
    // client could never send anything else.
    if (!ending.error || this.#request.resume?.length) this.#succeed(ending);
    this.#fail(ending);
    this.events.end();
  }

  #succeed(ending: Ending): void {
    const { threadId, runId } = this.#request;
    const { result, usage, error } = ending;
    this.events.push({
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
    this.events.push({
      type: EventType.RUN_ERROR,
      code: error.code,
      message: error.message,
      ...(usage?.length && { usage }),
    });
  }

  #outcome({ interrupts, cancelled }: Ending): RunFinishedOutcome {
    if (interrupts.length === 0) return { type: cancelled ? "cancelled" : "success" };
    const explained = interrupts.map((interrupt) => {
      const error = this.#rejections.get(interrupt.id);
      return cloneJson(
        error === undefined ? interrupt : { ...interrupt, metadata: { ...interrupt.metadata, error } },
      );
    });
    return { type: "interrupt", interrupts: explained };
  }
}
