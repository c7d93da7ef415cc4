import { randomUUID } from "@ag-ui/client";
import type { Interrupt, Tool, ToolCall, ToolMessage, UserMessage } from "@ag-ui/core";
import { unlessAborted } from "./abort.js";
import { ClientError, coded } from "./client-error.js";
import { type ClientTool, manualResult, runTool, skipCall, toolOffer } from "./client-tool.js";
import type { Endpoint } from "./endpoint.js";
import { openCalls, withoutCalls } from "./open-calls.js";
import type { Answer, ClientOptions, TurnOptions } from "./options.js";
import type { RunRequest } from "./read-stream.js";
import { type Ending, Run } from "./run.js";
import { reportFailure } from "./snapshots.js";
import type { Thread } from "./thread.js";
import { type Reply, TurnLog } from "./turn.js";
import type { Untyped } from "./typed.js";

const MAX_RUNS = 10;

/** What starts a turn. */
export interface Opening extends TurnOptions {
  message?: UserMessage;
  answers?: Record<string, Answer>;
  /** Only look at the stored thread: send nothing, run no tool and answer no interrupt. */
  connect?: boolean;
}

/** Takes one turn from its opening to the point where only the user can move the thread. */
export class TurnDriver {
  readonly log: TurnLog;
  readonly #thread: Thread;
  readonly #endpoint: Endpoint;
  readonly #options: ClientOptions;
  readonly #opening: Opening;
  readonly #tools: Map<string, ClientTool>;
  readonly #stop = new AbortController();
  /** The interrupts that the handler chose to leave open. */
  readonly #passed = new Set<string>();
  /** The results that a person has given, until the server shows a sign of the request that has them. */
  #unheard: ToolMessage[] = [];
  #run: Run | undefined;
  #runs = 0;

  constructor(thread: Thread, endpoint: Endpoint, options: ClientOptions, opening: Opening) {
    this.#thread = thread;
    this.#endpoint = endpoint;
    this.#options = options;
    this.#opening = opening;
    this.#tools = new Map(Object.entries(options.tools ?? {}));
    const { messages } = thread.snapshot;
    this.log = new TurnLog(opening.message ? [...messages, opening.message] : messages);
  }

  async drive(): Promise<Reply> {
    const thread = this.#thread;
    try {
      const outcome = await this.#loop();
      if (outcome === "cancelled") this.#dropAnswers();
      const reply = this.log.reply(thread.snapshot, outcome);
      thread.update({ running: false });
      return reply;
    } catch (cause) {
      const error = coded(cause, "CLIENT_FAILED", "The turn failed in the client");
      this.#dropAnswers();
      thread.update({ running: false, error });
      throw error;
    }
  }

  async cancel(): Promise<void> {
    if (!this.#thread.waystate) return this.disconnect();
    this.#stop.abort();
    await this.#run?.cancel().catch((error: unknown) => {
      this.disconnect();
      throw error;
    });
  }

  disconnect(): void {
    this.#stop.abort();
    this.#run?.drop();
  }

  async #loop(): Promise<Reply["outcome"]> {
    const thread = this.#thread;
    const { message, answers = {}, connect } = this.#opening;
    const { maxRuns = MAX_RUNS } = this.#options;
    thread.update({ running: true, behind: true, error: undefined });
    if (message) {
      // Waystate closes abandoned calls itself.
      if (!thread.waystate) for (const call of thread.snapshot.pendingToolCalls) thread.add(skipCall(call));
      thread.add(message);
    }
    for (const [id, answer] of Object.entries(answers)) this.#answer(id, answer);
    if (!connect) await this.#runTools();

    while (connect || this.#stop.signal.aborted || !this.#mustWait()) {
      if (this.#stop.signal.aborted) return "cancelled";
      const { finished } = await this.#send();
      if (!finished || finished.outcome?.type === "cancelled") return "cancelled";
      if (connect || !this.#hasWork()) break;
      if (this.#runs >= maxRuns) {
        throw new ClientError(
          "RUN_LIMIT",
          `The turn still had work after ${this.#runs} runs. Call run() to go on, or raise "maxRuns".`,
        );
      }
      const results = await this.#runTools();
      const answered = await this.#askHandler();
      if (results + answered === 0 && !this.#stop.signal.aborted) break;
    }
    return thread.snapshot.interrupts.length > 0 ? "interrupt" : "success";
  }

  #answer(id: string, answer: Answer): void {
    const call = manualCall(id, this.#thread, this.#options);
    if (!call) return this.#thread.answer(id, answer);
    const result = manualResult(call, answer);
    this.#unheard.push(result);
    this.#thread.add(result);
  }

  #dropAnswers(): void {
    this.#thread.dropAnswers();
    if (this.#unheard.length > 0) this.#thread.takeBack(this.#unheard);
  }

  /** Only Waystate takes a request that leaves an interrupt unanswered. */
  #mustWait(): boolean {
    return !this.#thread.waystate && this.#thread.snapshot.interrupts.length > 0;
  }

  #hasWork(): boolean {
    const { pendingToolCalls } = this.#thread.snapshot;
    return pendingToolCalls.some((call) => this.#tools.has(call.function.name)) || this.#toAsk().length > 0;
  }

  #toAsk(): Interrupt[] {
    if (!this.#options.onInterrupt) return [];
    return this.#thread.snapshot.interrupts.filter(({ id }) => !this.#passed.has(id));
  }

  async #runTools(): Promise<number> {
    let results = 0;
    for (const call of this.#thread.snapshot.pendingToolCalls) {
      const tool = this.#tools.get(call.function.name);
      if (!tool) continue;
      this.#thread.add(await runTool(tool, call, this.#stop.signal));
      results++;
    }
    return results;
  }

  /** Takes no answer until the handler is through, so that one that throws leaves them all open. */
  async #askHandler(): Promise<number> {
    const { signal } = this.#stop;
    const answers = new Map<string, Answer>();
    for (const interrupt of this.#toAsk()) {
      if (signal.aborted) break;
      const answer = await unlessAborted(this.#options.onInterrupt?.(interrupt, { signal }), signal);
      if (answer) answers.set(interrupt.id, answer);
      else this.#passed.add(interrupt.id);
    }
    for (const [id, answer] of answers) this.#thread.answer(id, answer);
    return answers.size;
  }

  async #send(): Promise<Ending> {
    const thread = this.#thread;
    const request = this.#request();
    const run = new Run({
      endpoint: this.#endpoint,
      request,
      rejoin: this.#options.rejoin,
      stop: this.#stop.signal,
      isWaystate: () => thread.waystate === true,
      listener: {
        event: (event) => {
          this.log.event(event);
          this.#unheard = [];
          thread.receiveEvent(event);
          reportFailure(() => this.#options.onEvent?.(event));
        },
        messages: (messages) => {
          this.log.messages(messages);
          thread.receiveMessages(messages);
        },
        state: (state) => thread.receiveState(state as Untyped),
      },
    });
    this.#run = run;
    this.#runs++;
    thread.syncedRunId = undefined;
    const ending = await run.follow().finally(() => (this.#run = undefined));

    thread.isCut = ending.isCut ?? thread.isCut;
    if (ending.finished && !ending.error && ending.isWhole) thread.syncedRunId = run.followed;
    if (ending.finished) {
      if (!ending.error && !this.#opening.connect) thread.update({ unsent: [] });
      thread.receiveOutcome(ending.finished, (name) => this.#offers().some((tool) => tool.name === name));
    }
    if (!ending.finished || ending.finished.outcome?.type === "cancelled") this.#unwind(request, run.refused);
    if (ending.error) throw ending.error;
    return ending;
  }

  #offers(): Tool[] {
    const local = [...this.#tools].map(([name, tool]) => toolOffer(name, tool));
    return [...local, ...(this.#options.manualTools ?? [])];
  }

  #request(): RunRequest {
    const thread = this.#thread;
    const { context = [], forwardedProps, history } = this.#options;
    const base = { threadId: thread.id, runId: randomUUID(), messages: [...thread.snapshot.messages] };
    const { connect } = this.#opening;
    const props = { ...forwardedProps, ...this.#opening.forwardedProps };
    // Waystate delivers these as input, which only the run that opens a turn may bring.
    if (connect || (thread.waystate && this.#runs > 0))
      for (const key of ["event", "input"]) delete props[key];
    if (connect)
      return { ...base, only: new Set(), state: {}, tools: [], context: [], forwardedProps: props };

    const resume = [...thread.answers.values()];
    return {
      ...base,
      only: thread.waystate && history === "new" ? new Set(thread.snapshot.unsent) : undefined,
      state: thread.takeState(),
      tools: this.#offers(),
      context: [...context, ...(this.#opening.context ?? [])],
      forwardedProps: props,
      resume: resume.length > 0 ? resume : undefined,
    };
  }

  /** After a run that was cut short, leaves the thread as one that the server will take again. */
  #unwind(request: RunRequest, refused: boolean): void {
    const thread = this.#thread;
    const { message } = this.#opening;
    // Kept, a message that is too large or not valid would have every later request refused too.
    if (refused && this.#runs === 1 && message) thread.takeBack([message]);
    // Another server passes the client's transcript to a provider, which refuses a call with no result.
    if (thread.waystate) return;
    const { messages } = thread.snapshot;
    const cut = new Set(openCalls(messages).map(({ id }) => id));
    for (const { id } of openCalls(request.messages)) cut.delete(id);
    thread.update({ messages: withoutCalls(messages, cut) });
  }
}

/** The call with this id, if it waits for a result that a person gives. */
export function manualCall(
  id: string,
  { snapshot }: Thread,
  { manualTools }: ClientOptions,
): ToolCall | undefined {
  const call = snapshot.pendingToolCalls.find((each) => each.id === id);
  return manualTools?.some(({ name }) => name === call?.function.name) ? call : undefined;
}
