import { type ContentPart, type Event, EventType, type Message } from "@ag-ui/core";
import type { Answer, Client, Turn } from "@waystate/client";
import { codeOf, isRefused } from "../parts/failures.js";
import type { Server } from "../server.js";
import { questionOf, resultOf } from "./frontend-tools.js";
import { HistoryReader } from "./history-reader.js";
import { inOrderOf } from "./message-order.js";
import { noticeText } from "./notices.js";
import { forgetPosted, notePosted } from "./outbox.js";
import { emptyView, type LoggedEvent, machineOf, type SessionView } from "./session-view.js";
import { stepsOf } from "./steps.js";

const EVENTS_KEPT = 20_000;
const PROGRESS = new Set([EventType.STATE_DELTA, EventType.TEXT_MESSAGE_START, EventType.TOOL_CALL_RESULT]);

export { type LoggedEvent, machineOf, type SessionView } from "./session-view.js";

/** Follows one thread: its runs through the client, and what others do to it through its history. */
export class Session {
  readonly thread: { workflow: string; threadId: string };
  view: SessionView;
  readonly #server: Server;
  #client: Client;
  readonly #history: HistoryReader;
  readonly #listeners = new Set<() => void>();
  /** The view that the next frame shows. */
  readonly #next: SessionView;
  #arrived: LoggedEvent[] = [];
  #received = 0;
  #lastSnapshot: readonly Message[] = [];
  #frame: number | undefined;
  /** Reads and turns take their turn here, so that none sees the thread half-way through another. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #watched = false;
  /** Whether the client has yet to see what the history already shows. */
  #stale = true;
  /** The interrupt whose answer was cut off, until the thread has been read again. */
  #unconfirmed: string | undefined;
  /** The ids of the questions that stand for calls to frontend tools. */
  #calls: string[] = [];

  /** Without `threadId`, the thread is a new one. */
  constructor(server: Server, workflow: string, threadId: string | undefined) {
    this.#server = server;
    this.#client = this.#listenTo(server.clientFor(workflow, { threadId }));
    this.thread = { workflow, threadId: this.#client.threadId };
    this.#history = new HistoryReader(server.api, this.thread, (history) => {
      this.#stale = true;
      this.#change({ history, steps: stepsOf(history) });
    });
    this.#next = emptyView(threadId === undefined ? "new" : "loading");
    this.view = { ...this.#next };
  }

  /** Names where a message is being written: this thread, or the page of a new one. */
  get place(): string {
    const { workflow, threadId } = this.thread;
    return this.#next.phase === "new" ? workflow : `${workflow}/${threadId}`;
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

  /** Picks up what has happened elsewhere: an answer through the inbox, a timer, another tab. `force` reads it even if it has not moved. */
  async refresh({ force = false } = {}): Promise<void> {
    const { phase, unsent } = this.#next;
    if (phase === "new" || phase === "deleted" || unsent || (this.#queued > 0 && !force)) return;
    await this.#enqueue(async () => {
      try {
        const known = this.#next.history;
        await this.#history.read();
        if (this.#next.history !== known) this.#change({ notices: [] });
        if ((this.#stale || force) && this.#watched)
          await this.#follow(this.#client.connect(), { connecting: true });
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  /** Resolves with whether the message is in the thread. One that the server has refused is not. */
  async send(text: string, attached: ContentPart[]): Promise<boolean> {
    const { place, thread } = this;
    let messageId: string | undefined;
    const taken = await this.#deliver(() => {
      const turn = this.#client.send(attached.length > 0 ? [{ type: "text", text }, ...attached] : text);
      messageId = this.#client.getSnapshot().messages.at(-1)?.id;
      notePosted(place, { threadId: thread.threadId, messageId, text });
      return turn;
    });
    // With nobody there to take the text back, the next visit finds it.
    if (!taken && this.#watched) forgetPosted(place, (posted) => posted.messageId === messageId);
    return taken;
  }

  /** The message keeps its id, so the server takes it once even if the first try did arrive. */
  async sendAgain(): Promise<void> {
    await this.#deliver(() => this.#client.run());
  }

  /** Sends JSON: the input of a new thread, or an event for one that has started. */
  async sendJson(value: unknown): Promise<boolean> {
    const forwardedProps = { [this.#next.phase === "new" ? "input" : "event"]: value };
    const known = this.#next.history.length;
    const arrived = await this.#take(() => this.#client.run({ forwardedProps }));
    // One that the server has only remarked on goes back into the box, to be corrected.
    return arrived && (this.#next.notices.length === 0 || this.#next.history.length > known);
  }

  answer(id: string, answer: Answer): Promise<boolean> {
    return this.#take(() => {
      const { messages, state } = this.#client.getSnapshot();
      if (!this.#calls.includes(id)) return this.#client.answer({ [id]: answer });
      // A client takes a result that it has not produced only among the messages that it starts from.
      const { workflow, threadId } = this.thread;
      const from = { threadId, state, messages: [...messages, resultOf(id, answer)] };
      this.#client = this.#listenTo(this.#server.clientFor(workflow, from));
      return this.#client.run();
    }, id);
  }

  stop(): void {
    this.#client.cancel().catch((error: unknown) => this.#change({ error }));
  }

  #listenTo(client: Client): Client {
    client.subscribe(({ messages, state }) => {
      const moved = JSON.stringify(machineOf(state)) !== JSON.stringify(machineOf(this.#next.state));
      // A change is sent after its commit. If this read fails, the one at the run's end makes up for it.
      if (moved && this.#next.running && this.#watched) this.#history.read().catch(() => undefined);
      this.#change({
        messages: messages,
        state,
        ...(this.#next.phase === "new" && machineOf(state) && { phase: "open" }),
      });
    });
    return client;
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
    this.#change({ unsent: error !== undefined && !isRefused(error) });
    return this.#next.unsent;
  }

  #take(start: () => Turn, answering?: string): Promise<boolean> {
    this.#change({ running: true, answering, unsent: false, notices: [] });
    return this.#enqueue(async () => {
      const before = this.#received;
      const client = this.#client;
      await this.#follow(start(), { answering, client }).catch((error: unknown) => this.#fail(error));
      return this.#received > before;
    });
  }

  #fail(error: unknown): void {
    const { phase, history } = this.#next;
    this.#stale = true;
    if (["NOT_FOUND", "THREAD_DELETED"].includes(codeOf(error) ?? ""))
      this.#change({ phase: history.length > 0 ? "deleted" : "missing" });
    else this.#change({ phase: phase === "new" || phase === "open" ? phase : "unreadable", error });
  }

  async #follow(
    turn: Turn,
    { answering, connecting, client }: { answering?: string; connecting?: boolean; client?: Client },
  ): Promise<void> {
    const next = this.#next;
    const live = !connecting || next.history.at(-1)?.status === "running";
    const known = next.history.length;
    const received = this.#received;
    const { place, thread } = this;
    this.#change({
      running: live,
      error: undefined,
      ...(live && { stall: undefined, phase: next.phase === "new" ? "new" : "open" }),
    });
    try {
      for await (const event of turn) {
        this.#log(event);
        if (!connecting && (PROGRESS.has(event.type) || event.type === EventType.RUN_FINISHED))
          forgetPosted(place, ({ threadId }) => threadId === thread.threadId);
        // Until the run moves on, the answer may yet come back as not valid, and its form must still be there.
        if (answering !== undefined && PROGRESS.has(event.type)) {
          next.interrupts = next.interrupts.filter(({ id }) => id !== answering);
          answering = undefined;
        }
      }
    } catch (error) {
      this.#change({ error });
    }
    const unheard = this.#received === received;
    // A result that has had no reply is taken back, so that its call is open again.
    if (client && client !== this.#client && unheard) {
      this.#client = client;
      this.#change({ messages: client.getSnapshot().messages });
    }
    const cut =
      ["NETWORK_ERROR", "STREAM_TRUNCATED"].includes(codeOf(next.error) ?? "") ||
      (connecting === true && unheard && !isRefused(next.error));
    if (cut) this.#unconfirmed ??= answering;
    this.#stale = cut;
    try {
      if (next.phase !== "new" && this.#watched) await this.#settle({ live, known, cut });
    } finally {
      this.#change({ running: false, answering: undefined });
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
        ? await this.#server.api.threads.get(this.thread)
        : undefined;
    // A workflow that pauses with tool calls names its questions only here.
    const others = new Set(machineOf(state)?.waiting?.map(({ id }) => id));
    const asked =
      (pendingToolCalls.length > 0 && detail?.interrupts.filter(({ id }) => !others.has(id))) || interrupts;
    const tools = this.#server.toolsFor(this.thread.workflow);
    const calls = pendingToolCalls.filter(
      (call) => !detail?.interrupts.length || tools.some(({ name }) => name === call.function.name),
    );
    this.#calls = calls.map(({ id }) => id);
    this.#change({
      phase: "open",
      interrupts: [...asked, ...calls.map((call) => questionOf(call, tools))],
      stall: detail?.error && { ...detail.error, effects: detail.effects },
      subagents: { ...subagents, ...detail?.subagents },
    });
    if (cut) return;
    if (!live && this.#next.interrupts.some(({ id }) => id === this.#unconfirmed))
      this.#change({ notices: ["Your answer has not arrived. Send it again."] });
    this.#unconfirmed = undefined;
  }

  #log(event: Event): void {
    const next = this.#next;
    this.#arrived.push({ number: ++this.#received, event });
    if ((event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR) && event.usage)
      next.usage = [...next.usage, ...event.usage];
    if (event.type === EventType.MESSAGES_SNAPSHOT) this.#lastSnapshot = event.messages;
    if (event.type === EventType.SUBAGENT_STARTED)
      next.subagents = { ...next.subagents, [event.subagentRunId]: event.name };
    if (event.type === EventType.CUSTOM && event.name === "waystate.notice") {
      const notice = event.value as { code: string; message: string };
      // The banner says that a thread is held, for just as long as it is.
      if (notice.code !== "THREAD_HELD") next.notices = [...new Set([...next.notices, noticeText(notice)])];
    }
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
      this.view = { ...this.#next, messages: inOrderOf(this.#lastSnapshot, this.#next.messages) };
      for (const listener of this.#listeners) listener();
    });
  }
}
