import { type Event, EventType, type Interrupt, type Message, type TokenUsage } from "@ag-ui/core";
import { type Answer, type Api, type Client, ClientError, type Turn } from "@waystate/client";
import type { HistoryItem, ThreadDetail, Transition } from "@waystate/core";
import type { RunningMachine } from "../chart/lighting.js";
import { HistoryReader } from "./history-reader.js";

const EVENTS_KEPT = 20_000;
const PROGRESS = new Set([EventType.STATE_DELTA, EventType.TEXT_MESSAGE_START, EventType.TOOL_CALL_RESULT]);

export interface LoggedEvent {
  /** Counts from 1, over all that this page has received for the thread. */
  number: number;
  event: Event;
}

/** A thread as the page shows it. */
export interface SessionView {
  phase: "new" | "loading" | "open" | "missing" | "unreadable";
  running: boolean;
  messages: readonly Message[];
  /** Names, by `subagentRunId`. */
  subagents: Record<string, string>;
  state: Record<string, unknown>;
  interrupts: readonly Interrupt[];
  history: readonly HistoryItem[];
  /** The transitions of `history`, which keeps up with a live run. */
  steps: readonly Transition[];
  events: readonly LoggedEvent[];
  usage: readonly TokenUsage[];
  /** The server's remarks on the latest turn. */
  notices: readonly string[];
  /** Whether the last message may not have arrived. The thread is not read meanwhile, which would drop it. */
  unsent: boolean;
  /** Why the thread is failed or held. */
  stall: ThreadDetail["error"];
  /** Why the latest turn or read failed. */
  error: unknown;
}

export function machineOf(state: Record<string, unknown> | undefined): RunningMachine | undefined {
  return state?.$machine as RunningMachine | undefined;
}

/** Follows one thread: its runs through the client, and what others do to it through its history. */
export class Session {
  readonly thread: { workflow: string; threadId: string };
  view: SessionView;
  readonly #api: Api;
  readonly #client: Client;
  readonly #history: HistoryReader;
  readonly #listeners = new Set<() => void>();
  /** The view that the next frame shows. */
  readonly #next: SessionView;
  #arrived: LoggedEvent[] = [];
  #received = 0;
  #frame: number | undefined;
  /** Reads and turns take their turn here, so that none sees the thread half-way through another. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #watched = false;
  /** Whether the client has yet to see what the history already shows. */
  #stale = true;

  constructor(api: Api, client: Client, workflow: string, stored: boolean) {
    this.thread = { workflow, threadId: client.threadId };
    this.#api = api;
    this.#client = client;
    this.#history = new HistoryReader(api, this.thread, (history) => {
      this.#stale = true;
      this.#change({ history, steps: history.flatMap(({ transitions }) => transitions) });
    });
    this.#next = {
      phase: stored ? "loading" : "new",
      running: false,
      messages: [],
      subagents: {},
      state: {},
      interrupts: [],
      history: [],
      steps: [],
      events: [],
      usage: [],
      notices: [],
      unsent: false,
      stall: undefined,
      error: undefined,
    };
    this.view = { ...this.#next };
    client.subscribe(({ messages, state }) => {
      const moved = JSON.stringify(machineOf(state)) !== JSON.stringify(machineOf(this.#next.state));
      // A change is sent after its commit. If this read fails, the one at the run's end makes up for it.
      if (moved && this.#next.running && this.#watched) this.#history.read().catch(() => undefined);
      this.#change({
        messages,
        state,
        ...(this.#next.phase === "new" && machineOf(state) && { phase: "open" }),
      });
    });
  }

  /** The thread is followed for as long as somebody listens. Its run goes on regardless. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#watched = true;
    void this.refresh();
    return () => {
      this.#listeners.delete(listener);
      this.#watched = this.#listeners.size > 0;
      if (!this.#watched) void this.#client.disconnect();
    };
  };

  /** Picks up what has happened elsewhere: an answer through the inbox, a timer, another tab. */
  async refresh(): Promise<void> {
    if (this.#next.phase === "new" || this.#next.unsent || this.#queued > 0) return;
    await this.#enqueue(async () => {
      try {
        await this.#history.read();
        if (this.#stale && this.#watched) await this.#follow(this.#client.connect(), { connecting: true });
      } catch (error) {
        const missing = error instanceof ClientError && error.code === "NOT_FOUND";
        const phase = this.#next.phase === "open" ? "open" : "unreadable";
        this.#stale = true;
        this.#change({ phase: missing ? "missing" : phase, error });
      }
    });
  }

  /** Resolves with whether the message is in the thread. One that the server has refused is not. */
  send(text: string): Promise<boolean> {
    return this.#deliver(() => this.#client.send(text));
  }

  /** The message keeps its id, so the server takes it once even if the first try did arrive. */
  async sendAgain(): Promise<void> {
    await this.#deliver(() => this.#client.run());
  }

  /** Sends JSON: the input of a new thread, or an event for one that has started. */
  sendJson(value: unknown): Promise<boolean> {
    const forwardedProps = { [this.#next.phase === "new" ? "input" : "event"]: value };
    return this.#take(() => this.#client.run({ forwardedProps }));
  }

  answer(id: string, answer: Answer): Promise<boolean> {
    return this.#take(() => this.#client.answer({ [id]: answer }), id);
  }

  stop(): void {
    this.#client.cancel().catch((error: unknown) => this.#change({ error }));
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#queued++;
    const result = this.#queue.then(work).finally(() => this.#queued--);
    this.#queue = result;
    return result;
  }

  async #deliver(start: () => Turn): Promise<boolean> {
    if (await this.#take(start)) return true;
    const { error } = this.#client.getSnapshot();
    this.#change({ unsent: error !== undefined && (error.status ?? 500) >= 500 });
    return this.#next.unsent;
  }

  #take(start: () => Turn, answering?: string): Promise<boolean> {
    this.#change({ running: true, unsent: false, notices: [] });
    return this.#enqueue(async () => {
      const before = this.#received;
      await this.#follow(start(), { answering }).catch((error: unknown) => this.#change({ error }));
      return this.#received > before;
    });
  }

  async #follow(
    turn: Turn,
    { answering, connecting }: { answering?: string; connecting?: boolean },
  ): Promise<void> {
    const next = this.#next;
    const live = !connecting || next.history.at(-1)?.status === "running";
    const known = next.history.length;
    this.#change({
      running: live,
      error: undefined,
      ...(live && { stall: undefined, phase: next.phase === "new" ? "new" : "open" }),
    });
    try {
      for await (const event of turn) {
        this.#log(event);
        // Until the run moves on, the answer may yet come back as not valid, and its form must still be there.
        if (answering !== undefined && PROGRESS.has(event.type)) {
          next.interrupts = next.interrupts.filter(({ id }) => id !== answering);
          answering = undefined;
        }
      }
    } catch (error) {
      this.#change({ error });
    }
    const cut =
      next.error instanceof ClientError && ["NETWORK_ERROR", "STREAM_TRUNCATED"].includes(next.error.code);
    this.#stale = cut;
    try {
      if (next.phase !== "new" && this.#watched) await this.#settle({ live, known, cut });
    } finally {
      this.#change({ running: false });
    }
  }

  /** Reads what a turn has left behind. */
  async #settle({ live, known, cut }: { live: boolean; known: number; cut: boolean }): Promise<void> {
    await this.#history.read();
    const grown = this.#next.history.length > known;
    const { interrupts, messages, pendingToolCalls, state } = this.#client.getSnapshot();
    const { status, runId } = this.#next.history.at(-1) ?? {};
    // Something else has started a run since this turn ended, and may have finished it too.
    this.#stale = cut || status === "running" || (grown && (!live || runId !== machineOf(state)?.runId));
    const stalled = status === "failed" || status === "held";
    const { subagents } = this.#next;
    const unnamed = messages.some(({ subagentRunId: id }) => id !== undefined && !(id in subagents));
    const detail =
      stalled || unnamed || pendingToolCalls.length > 0
        ? await this.#api.threads.get(this.thread)
        : undefined;
    // A workflow that pauses with tool calls names its questions only here.
    const others = new Set(machineOf(state)?.waiting?.map(({ id }) => id));
    const asCalls =
      pendingToolCalls.length > 0 ? detail?.interrupts.filter(({ id }) => !others.has(id)) : undefined;
    this.#change({
      phase: "open",
      interrupts: asCalls ?? interrupts,
      stall: detail?.error,
      subagents: { ...subagents, ...detail?.subagents },
    });
  }

  #log(event: Event): void {
    const next = this.#next;
    this.#arrived.push({ number: ++this.#received, event });
    if ((event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR) && event.usage)
      next.usage = [...next.usage, ...event.usage];
    if (event.type === EventType.SUBAGENT_STARTED)
      next.subagents = { ...next.subagents, [event.subagentRunId]: event.name };
    if (event.type === EventType.CUSTOM && event.name === "waystate.notice")
      next.notices = [...next.notices, (event.value as { message: string }).message];
    this.#change({});
  }

  /** However many events arrive, the page renders once a frame. */
  #change(change: Partial<SessionView>): void {
    Object.assign(this.#next, change);
    if (this.#frame !== undefined) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.#arrived.length > 0)
        this.#next.events = this.#next.events.concat(this.#arrived).slice(-EVENTS_KEPT);
      this.#arrived = [];
      this.view = { ...this.#next };
      for (const listener of this.#listeners) listener();
    });
  }
}
