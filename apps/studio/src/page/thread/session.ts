import { type ContentPart, type Event, EventType } from "@ag-ui/core";
import type { Answer, Api, ApiThread, Client, ThreadSnapshot, Turn } from "@waystate/client";
import type { WaystateCapabilities } from "@waystate/core";
import { forgetPosted, notePosted } from "../drafts/outbox.js";
import { readDraft, writeDraft } from "../drafts/storage.js";
import { failureText } from "../parts/failures.js";
import type { Server } from "../server.js";
import { Activity, type LastTurn, REFUSALS } from "./activity.js";
import { type FrontendTool, questionsIn } from "./frontend-tools.js";
import { HistoryReader } from "./history-reader.js";
import { machineOf, placeOf } from "./session-view.js";

const PROGRESS = new Set([EventType.STATE_DELTA, EventType.TEXT_MESSAGE_START, EventType.TOOL_CALL_RESULT]);

/** Resolves with why not, if the server has not taken what a form sent. */
type Submission = Promise<string | undefined>;

/** What a person does to one thread. The client holds the thread, and `activity` what its streams have brought. */
export class Session {
  /** It has a `user` only if it is somebody else's. */
  readonly thread: ApiThread;
  readonly tools: FrontendTool[];
  /** Whether the page had an address for it, and so does not start it. */
  readonly wasStored: boolean;
  /** It tells its subscribers of changes once a frame, however many events arrive. */
  readonly client: Client;
  readonly activity = new Activity();
  readonly history: HistoryReader;
  readonly #api: Api;
  /** Is called when the run of the turn under way first moves. */
  #onProgress: (() => void) | undefined;

  /** Without `threadId`, the thread is a new one. */
  constructor(
    server: Server,
    { workflow, threadId, user }: Omit<ApiThread, "threadId"> & { threadId?: string },
    { transcript }: WaystateCapabilities,
  ) {
    this.#api = server.api;
    this.tools = server.toolsFor(workflow);
    this.wasStored = threadId !== undefined;
    const client = server.clientFor(workflow, {
      threadId,
      user,
      state: this.wasStored ? undefined : (readDraft(`seed:${workflow}`) as Record<string, unknown>),
      history: transcript === "client" ? "full" : "new",
      manualTools: this.tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
      followRuns: true,
      onEvent: (event) => this.#hear(event),
    });
    client.subscribe((snapshot) => this.activity.see(snapshot));
    const paced = (listener: (snapshot: ThreadSnapshot) => void): (() => void) =>
      this.activity.subscribe(() => listener(client.getSnapshot()));
    this.client = { ...client, subscribe: paced };
    this.thread = { workflow, threadId: client.threadId, ...(user !== undefined && { user }) };
    this.history = new HistoryReader(server.api, this.thread);
  }

  /** Whether the server has yet to start it. */
  get isNew(): boolean {
    const { state, details } = this.client.getSnapshot();
    return !this.wasStored && !details && !machineOf(state) && this.history.items.length === 0;
  }

  /** Names where something is being written: this thread, or the page of a new one. */
  get place(): string {
    return this.isNew ? this.thread.workflow : placeOf(this.thread);
  }

  /** Resolves with whether the message is in the conversation. One that the server has refused is not. */
  async send(text: string, attached: ContentPart[]): Promise<boolean> {
    const { place, thread, client } = this;
    if (client.getSnapshot().running) return false;
    const said = text.trim() === "" ? [] : [{ type: "text", text } as const];
    const ended = this.#take(() => client.send(attached.length > 0 ? [...said, ...attached] : text));
    const messageId = client.getSnapshot().unsent.at(-1);
    notePosted(place, { threadId: thread.threadId, messageId, text });
    await ended;
    const isKept = client.getSnapshot().messages.some(({ id }) => id === messageId);
    // With nobody there to take the text back, the next visit finds it.
    if (!isKept && this.activity.isShown) forgetPosted(place, (posted) => posted.messageId === messageId);
    return isKept;
  }

  /** The message keeps its id, so the server takes it once even if the first try did arrive. */
  sendAgain(): void {
    void this.#take(() => this.client.run());
  }

  /** A first message that an earlier try has left unsent goes with this one. */
  start(input: unknown, message: string): Submission {
    const { client } = this;
    const isSaid = message.trim() !== "" && client.getSnapshot().unsent.length === 0;
    const options = { forwardedProps: { input } };
    return this.#submit(() => (isSaid ? client.send(message, options) : client.run(options)));
  }

  /**
   * As a turn, so that the page sees the run's events. A thread that is running, held or somebody else's takes none, and
   * gets the event by its route. There, `key` keeps a second try from being a second event.
   */
  sendEvent(event: { type: string }, key: string): Submission {
    const { running, status } = this.client.getSnapshot();
    if (this.thread.user === undefined && !running && status !== "held")
      return this.#submit(() => this.client.run({ forwardedProps: { event } }));
    return this.#api.threads.send({ ...this.thread, event, key }).then(() => undefined, failureText);
  }

  /** A thread that has not started keeps nothing, so the page keeps the fields for it. */
  async editState(fields: Record<string, unknown>): Submission {
    const { client } = this;
    const before = client.getSnapshot().state;
    const refusal = await this.#submit(() => {
      client.setState((state) => ({ ...state, ...fields }));
      return client.run();
    });
    if (!this.isNew) return refusal;
    if (refusal !== undefined) client.setState(() => before);
    writeDraft(`seed:${this.thread.workflow}`, client.getSnapshot().state);
    return refusal;
  }

  async answer(id: string, answer: Answer): Promise<void> {
    const asked = questionsIn(this.client.getSnapshot(), this.tools);
    const turn = { answered: id, asked };
    if (this.thread.user === undefined) {
      await this.#take(() => this.client.answer({ [id]: answer }), turn);
      return;
    }
    this.activity.begin(turn);
    const error = await this.#api.inbox.answer(id, answer).then(
      () => undefined,
      (cause: unknown) => cause,
    );
    this.activity.amend({ asked: undefined, error });
  }

  stop(): void {
    const { thread } = this;
    const runId = machineOf(this.client.getSnapshot().state)?.runId ?? "";
    const stopping =
      thread.user === undefined ? this.client.cancel() : this.#api.threads.cancel({ ...thread, runId });
    stopping.catch((error: unknown) => this.activity.amend({ error }));
  }

  /** Resolves with the turn's error, once it has ended. */
  async #take(start: () => Turn, turn: Partial<LastTurn> = {}): Promise<unknown> {
    if (this.client.getSnapshot().running) return "Wait until the run has ended.";
    const reply = start();
    this.activity.amend(turn);
    const error = await reply.then(
      () => undefined,
      (cause: unknown) => cause,
    );
    this.#onProgress = undefined;
    this.activity.amend({ asked: undefined });
    return error;
  }

  /** The form is done once the run moves, which may be long before that ends. */
  async #submit(start: () => Turn): Submission {
    const moved = new Promise<void>((resolve) => (this.#onProgress = resolve));
    const error = await Promise.race([this.#take(start, { byForm: true }), moved]);
    const refusal = this.activity.now.turn.notices.find(({ code }) => REFUSALS.has(code));
    return error === undefined ? refusal?.message : failureText(error);
  }

  #hear(event: Event): void {
    this.activity.log(event);
    const { workflow, threadId } = this.thread;
    const { turn } = this.activity.now;
    if (turn.hasMoved || !(PROGRESS.has(event.type) || event.type === EventType.RUN_FINISHED)) return;
    // Until the run moves, an answer may yet come back as not valid, and its form must still be there.
    if (event.type !== EventType.RUN_FINISHED) {
      this.activity.amend({ asked: undefined, hasMoved: true });
      this.#onProgress?.();
    }
    if (this.client.getSnapshot().unsent.length > 0)
      for (const place of [workflow, this.place])
        forgetPosted(place, (posted) => posted.threadId === threadId);
    if (!this.wasStored && !this.isNew) writeDraft(`seed:${workflow}`, undefined);
  }
}
