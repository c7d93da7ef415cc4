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
import type { ThreadDetail, ThreadStatus } from "@waystate/core";
import { Annotations } from "./annotations.js";
import type { ClientError } from "./client-error.js";
import { isRecord, machineOf } from "./json.js";
import { openCalls } from "./open-calls.js";
import { type Answer, type ClientOptions, wireAnswer } from "./options.js";
import { share } from "./share.js";
import { Snapshots } from "./snapshots.js";
import type { HeldState, InterruptFor, Untyped } from "./typed.js";
import { UNWATCHED, type Watched } from "./watch/watch.js";

const CUSTOM_EVENTS_KEPT = 1000;

/** A thread at one moment. It never changes: each change makes a new one. */
export interface ThreadSnapshot<Of = Untyped> extends Watched {
  /** Whether a turn is under way. */
  readonly running: boolean;
  readonly messages: readonly Message[];
  /** The server's state, with the edits that have not been sent yet. */
  readonly state: HeldState<Of>;
  /** The interrupts that wait for an answer. */
  readonly interrupts: readonly InterruptFor<Of>[];
  /** The calls that wait for a result from a client. */
  readonly pendingToolCalls: readonly ToolCall[];
  /** The last 1,000 `CUSTOM` events. */
  readonly customEvents: readonly CustomEvent[];
  /** Why the last turn failed, if it did. */
  readonly error: ClientError | undefined;
  /** Where the stored thread stood when `watch()` last read it. Absent until it exists. */
  readonly status: ThreadStatus | undefined;
  /** Why it was then failed, held or ended, whoever's run that came from. */
  readonly failure: ThreadDetail["error"];
  /** What else `watch()` then read, such as the title. Absent while there is no such thread. */
  readonly details: ThreadDetails | undefined;
  /** Whether a turn has begun since that read. `status`, `failure` and `details` may then be out of date. */
  readonly behind: boolean;
  /** Whether the stored thread has messages before the first of `messages`, which `showEarlier()` would add. */
  readonly hasEarlier: boolean;
  /** The ids of the `messages` that the server is not known to have taken. The next turn carries them. */
  readonly unsent: readonly string[];
}

/** A stored thread, but for what a snapshot has in fields of its own. Its `interrupts` include other people's. */
export type ThreadDetails = Omit<
  ThreadDetail,
  "messages" | "earlier" | "state" | "pending" | "status" | "error"
>;

type State = Untyped;

/** All that a client knows of its thread. */
export class Thread extends Snapshots<ThreadSnapshot> {
  readonly id: string;
  /** Its owner, if that is not the caller. */
  readonly user: string | undefined;
  /** `undefined` until an option or a snapshot has said. */
  waystate: boolean | undefined;
  /** Answers that wait for the next request. */
  readonly answers = new Map<string, ResumeEntry>();
  /** The run whose end the messages are known to have reached. */
  syncedRunId: string | undefined;
  /** The `before` of the page that comes before the messages, if there is one. */
  earlier: number | undefined;
  /** Whether the messages are from a snapshot that had no room for all of them, or for their attachments. */
  isCut = false;
  readonly #annotations = new Annotations();
  /** What each message that has come became here, so that a token compares only the message that it changed. */
  readonly #shared = new WeakMap<Message, Message>();
  /** The interrupts as the server last listed them. */
  #raised: Interrupt[] = [];
  #edits: ((state: State) => State)[] = [];

  constructor({ threadId, user, messages = [], state = {}, waystate }: ClientOptions) {
    super({
      ...UNWATCHED,
      running: false,
      messages: [...messages],
      state,
      interrupts: [],
      pendingToolCalls: [],
      customEvents: [],
      error: undefined,
      status: undefined,
      failure: undefined,
      details: undefined,
      behind: false,
      hasEarlier: false,
      unsent: messages.map(({ id }) => id),
    });
    this.id = threadId ?? randomUUID();
    this.waystate = waystate;
    this.user = user;
  }

  /** Whatever has not changed stays the same object. */
  override update({ customEvents = this.snapshot.customEvents, ...change }: Partial<ThreadSnapshot>): void {
    const before = this.snapshot;
    const messages = change.messages?.map((message) => this.#shared.get(message) ?? message);
    const shared = share(before, { ...before, ...change, ...(messages && { messages }) });
    change.messages?.forEach((message, at) => this.#shared.set(message, shared.messages[at] ?? message));
    super.update({ ...shared, customEvents });
  }

  /** A result settles its own call, and a user message abandons them all. */
  add(message: Message): void {
    const { messages, pendingToolCalls, unsent } = this.snapshot;
    this.update({
      messages: [...messages, message],
      unsent: [...unsent, message.id],
      pendingToolCalls: pendingToolCalls.filter(
        ({ id }) => message.role === "tool" && id !== message.toolCallId,
      ),
    });
  }

  /** For messages from here that must not go out with a later request. A call that one had settled is open again. */
  takeBack(taken: readonly Message[]): void {
    const { messages, pendingToolCalls, unsent } = this.snapshot;
    const isKept = (id: string): boolean => !taken.some((message) => message.id === id);
    const kept = messages.filter(({ id }) => isKept(id));
    const open = [
      ...pendingToolCalls.map(({ id }) => id),
      ...taken.flatMap((message) => (message.role === "tool" ? message.toolCallId : [])),
    ];
    this.update({
      messages: kept,
      unsent: unsent.filter(isKept),
      pendingToolCalls: openCalls(kept).filter(({ id }) => open.includes(id)),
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
    this.update({ state: this.#edited(state) });
  }

  /**
   * Takes the thread as it is stored, or that there is none, in one change. What the server has not taken yet stays: an
   * edit of the state, and messages, after the stored ones.
   */
  receiveStored(stored: ThreadDetail | undefined): void {
    const { snapshot } = this;
    const unsent = new Set(snapshot.unsent);
    // With a run's id, what the client was made with is an earlier copy of the stored thread, as a server renders it.
    const copy = machineOf(this.initial.state).runId !== undefined && this.initial;
    for (const { id } of [...(copy ? copy.messages : []), ...(stored?.messages ?? [])]) unsent.delete(id);
    const messages = [
      ...(stored?.messages ?? []).map((message) => this.#annotations.attach(message)),
      ...snapshot.messages.filter(({ id }) => unsent.has(id)),
    ];
    const { interruptIds = [], toolCallIds = [] } = stored?.pending ?? {};
    this.#raised = (stored?.interrupts ?? [])
      .filter(({ id }) => interruptIds.includes(id))
      .map((interrupt) => withRefusal(interrupt, this.#raised));
    this.earlier = stored?.earlier;
    this.isCut = false;
    this.update({
      messages,
      unsent: [...unsent],
      hasEarlier: this.earlier !== undefined,
      details: stored && detailsOf(stored, snapshot.details),
      behind: false,
      state: this.#edited(stored?.state ?? (copy ? {} : this.initial.state)),
      interrupts: this.#raised,
      pendingToolCalls: openCalls(messages).filter(({ id }) => toolCallIds.includes(id)),
      status: stored?.status,
      failure: stored?.error,
    });
  }

  /** Puts the page before the messages in front of them. */
  receiveEarlier({ messages: page, earlier, subagents }: ThreadDetail): void {
    const { messages, details } = this.snapshot;
    const held = new Set(messages.map(({ id }) => id));
    this.earlier = earlier;
    this.update({
      messages: [...page.filter(({ id }) => !held.has(id)), ...messages],
      hasEarlier: earlier !== undefined,
      details: details && { ...details, subagents: { ...subagents, ...details.subagents } },
    });
  }

  #edited(state: State): State {
    return this.#edits.reduce((edited, edit) => edit(edited), state);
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

/** A read names only the subagents of the messages that it brings. */
function detailsOf(stored: ThreadDetail, before: ThreadDetails | undefined): ThreadDetails {
  const { messages: _m, earlier: _b, state: _s, pending: _p, status: _t, error: _e, ...details } = stored;
  return { ...details, subagents: { ...before?.subagents, ...details.subagents } };
}

/** Why an answer was refused is said once, to the turn that gave it, and is not stored. */
function withRefusal(interrupt: Interrupt, earlier: Interrupt[]): Interrupt {
  const error: unknown = earlier.find(({ id }) => id === interrupt.id)?.metadata?.error;
  return error === undefined ? interrupt : { ...interrupt, metadata: { ...interrupt.metadata, error } };
}
