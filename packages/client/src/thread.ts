import { randomUUID } from "@ag-ui/client";
import {
  type CustomEvent,
  type Event,
  EventType,
  type Interrupt,
  type Message,
  type ResumeEntry,
  type RunFinishedEvent,
  type ToolCall,
} from "@ag-ui/core";
import { Annotations } from "./annotations.js";
import type { ClientError } from "./client-error.js";
import { isRecord } from "./json.js";
import { openCalls } from "./open-calls.js";
import { type Answer, type ClientOptions, wireAnswer } from "./options.js";

const CUSTOM_EVENTS_KEPT = 1000;

/** A thread at one moment. It never changes: each change makes a new one. */
export interface ThreadSnapshot<State = Record<string, unknown>> {
  /** Whether a turn is under way. */
  readonly running: boolean;
  readonly messages: readonly Message[];
  /** The server's state, with the edits that have not been sent yet. */
  readonly state: State;
  /** The interrupts that wait for an answer. */
  readonly interrupts: readonly Interrupt[];
  /** The calls that wait for a result from a client. */
  readonly pendingToolCalls: readonly ToolCall[];
  /** The last 1,000 `CUSTOM` events. */
  readonly customEvents: readonly CustomEvent[];
  /** Why the last turn failed, if it did. */
  readonly error: ClientError | undefined;
}

/** All that a client knows of its thread. */
export class Thread<State> {
  readonly id: string;
  snapshot: ThreadSnapshot<State>;
  /** `undefined` until an option or a snapshot has said. */
  waystate: boolean | undefined;
  /** The ids of the messages from here that no finished run has carried. */
  readonly unsent: Set<string>;
  /** Answers that wait for the next request. */
  readonly answers = new Map<string, ResumeEntry>();
  readonly #changes = new EventTarget();
  readonly #annotations = new Annotations();
  /** The interrupts as the server last listed them. */
  #raised: Interrupt[] = [];
  #edits: ((state: State) => State)[] = [];

  constructor({ threadId, messages = [], state = {} as State, waystate }: ClientOptions<State>) {
    this.id = threadId ?? randomUUID();
    this.waystate = waystate;
    this.unsent = new Set(messages.map(({ id }) => id));
    this.snapshot = {
      running: false,
      messages: [...messages],
      state,
      interrupts: [],
      pendingToolCalls: [],
      customEvents: [],
      error: undefined,
    };
  }

  subscribe(listener: (snapshot: ThreadSnapshot<State>) => void): () => void {
    const notify = (): void => listener(this.snapshot);
    this.#changes.addEventListener("change", notify);
    return () => this.#changes.removeEventListener("change", notify);
  }

  update(change: Partial<ThreadSnapshot<State>>): void {
    this.snapshot = { ...this.snapshot, ...change };
    this.#changes.dispatchEvent(new globalThis.Event("change"));
  }

  /** A result settles its own call, and a user message abandons them all. */
  add(message: Message): void {
    const { messages, pendingToolCalls } = this.snapshot;
    this.unsent.add(message.id);
    this.update({
      messages: [...messages, message],
      pendingToolCalls: pendingToolCalls.filter(
        ({ id }) => message.role === "tool" && id !== message.toolCallId,
      ),
    });
  }

  answer(interruptId: string, answer: Answer): void {
    this.answers.set(interruptId, { interruptId, ...wireAnswer(answer) });
    this.update({ interrupts: this.snapshot.interrupts.filter(({ id }) => id !== interruptId) });
  }

  /** Shows their interrupts again. An answer must not go out later with a request that nobody meant it for. */
  dropAnswers(): void {
    this.answers.clear();
    this.update({ interrupts: this.#raised });
  }

  edit(edit: (state: State) => State): void {
    const state = edit(this.snapshot.state);
    this.#edits.push(edit);
    this.update({ state });
  }

  /** The state for a request. From here on, the server has the last word on the edits that it holds. */
  takeState(): State {
    this.#edits = [];
    return this.snapshot.state;
  }

  receiveState(state: State): void {
    this.update({ state: this.#edits.reduce((edited, edit) => edit(edited), state) });
  }

  receiveMessages(messages: readonly Message[]): void {
    this.update({ messages: messages.map((message) => this.#annotations.attach(message)) });
  }

  receiveEvent(event: Event): void {
    if (event.type === EventType.STATE_SNAPSHOT && isRecord(event.snapshot) && "$machine" in event.snapshot)
      this.waystate ??= true;
    if (event.type !== EventType.CUSTOM) return;
    this.#annotations.record(event);
    const { messages, customEvents } = this.snapshot;
    this.update({
      messages: messages.map((message) => this.#annotations.attach(message)),
      customEvents: [...customEvents, event].slice(-CUSTOM_EVENTS_KEPT),
    });
  }

  /** Takes what a run left open. `isLocal` says whether a tool is this client's. */
  receiveOutcome({ outcome }: RunFinishedEvent, isLocal: (name: string) => boolean): void {
    const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
    const named = outcome?.type === "success" ? outcome.pendingToolCallIds : undefined;
    const { messages } = this.snapshot;
    let pendingToolCalls: ToolCall[] = [];
    if (named?.length) pendingToolCalls = openCalls(messages).filter(({ id }) => named.includes(id));
    // Waystate names every call that is the client's. Other servers may only leave it unanswered.
    else if (!this.waystate && outcome?.type !== "cancelled") {
      const exchange = messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
      pendingToolCalls = openCalls(exchange).filter(
        (call) => isLocal(call.function.name) && !interrupts.some(({ toolCallId }) => toolCallId === call.id),
      );
    }
    this.#raised = interrupts;
    this.answers.clear();
    this.update({ interrupts, pendingToolCalls });
  }
}
