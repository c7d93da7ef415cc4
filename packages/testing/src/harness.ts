import { randomUUID } from "node:crypto";
import type { Interrupt, ResumeEntry, RunAgentInput, UserMessage } from "@ag-ui/core";
import {
  createEngine,
  type Engine,
  type EngineOptions,
  type Identity,
  memoryStore,
  type Store,
  type Workflow,
} from "@waystate/core";
import {
  checkOptions,
  ENGINE_OPTIONS,
  invalidOption,
  is,
  queuesNamedBy,
  type Rules,
} from "@waystate/core/extend";
import { collectRun, type RunResult } from "./run-result.js";
import { type SimulatedClock, simulatedClock } from "./simulated-clock.js";

/** The options of {@link harness}. The rest go to `createEngine`. */
export interface HarnessOptions extends Omit<EngineOptions, "workflows" | "store" | "clock"> {
  /** Default: a new `memoryStore()`. */
  store?: Store;
  /** Default `{ user: "tester" }`. */
  identity?: Identity;
  /** Default `"thread"`. */
  threadId?: string;
  clock?: SimulatedClock;
}

/** Which interrupt to answer. It may be left out when only one is open. */
export interface Target {
  interrupt?: Interrupt | string;
}

/** One thread of one workflow, driven without HTTP. Each method resolves when its run has ended. */
export interface Harness {
  readonly engine: Engine;
  readonly store: Store;
  readonly clock: SimulatedClock;
  /** The errors that the engine has logged. A failed run's `cause` is here. */
  readonly errors: unknown[];
  send(content: UserMessage["content"], request?: Partial<RunAgentInput>): Promise<RunResult>;
  approve(answer?: Target & { editedArgs?: unknown; comment?: string }): Promise<RunResult>;
  decline(answer?: Target & { comment?: string }): Promise<RunResult>;
  /** Answers with any payload, such as the input that an `ask()` waits for. */
  answer(payload: unknown, target?: Target): Promise<RunResult>;
  cancel(target?: Target): Promise<RunResult>;
  /** Sends any request. With none, it reads the thread and executes nothing. */
  run(request?: Partial<RunAgentInput>): Promise<RunResult>;
  /** Moves the clock, lets the timers that fall due fire, and reads the thread. */
  advance(ms: number): Promise<RunResult>;
  /** Replaces the engine with a new one on the same store, as a restart or a deploy does. */
  restart(workflow?: Workflow): Promise<void>;
  close(): Promise<void>;
}

const { workflows: _, ...FOR_ENGINE } = ENGINE_OPTIONS;
const OPTIONS: Rules<HarnessOptions> = {
  ...FOR_ENGINE,
  store: is.object,
  identity: is.object,
  threadId: is.string,
};

/** Runs `workflow` on a memory store and a simulated clock. No timer fires until `advance`. */
export async function harness(workflow: Workflow, options: HarnessOptions = {}): Promise<Harness> {
  checkOptions("harness()", options, OPTIONS, invalidOption);
  const {
    identity = { user: "tester" },
    threadId = "thread",
    store = memoryStore(),
    clock = simulatedClock(),
    keepOpenMs = 0,
    ...rest
  } = options;
  const errors: unknown[] = [];
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error: (fields: { err?: unknown }) => void errors.push(fields.err),
  };
  const start = (): Promise<Engine> =>
    createEngine({
      ...rest,
      queues: { ...queuesNamedBy([workflow]), ...rest.queues },
      keepOpenMs,
      logger: rest.logger ?? logger,
      workflows: [workflow],
      store,
      clock,
    });
  let engine = await start();
  let last: RunResult | undefined;

  async function run(request: Partial<RunAgentInput> = {}): Promise<RunResult> {
    const input = { threadId, runId: randomUUID(), protocolVersion: "1.0", messages: [], ...request };
    last = await collectRun(engine.run({ workflow, input, identity }));
    return last;
  }

  async function resume({ interrupt }: Target, entry: Omit<ResumeEntry, "interruptId">): Promise<RunResult> {
    const target = interrupt ?? onlyInterrupt(last);
    return run({ resume: [{ interruptId: typeof target === "string" ? target : target.id, ...entry }] });
  }

  const verdict = (approved: boolean, { interrupt, ...fields }: Target): Promise<RunResult> =>
    resume({ interrupt }, { status: "resolved", payload: { approved, ...fields } });

  return {
    get engine() {
      return engine;
    },
    store,
    clock,
    errors,
    run,
    send: (content, request) =>
      run({
        ...request,
        messages: [...(request?.messages ?? []), { id: randomUUID(), role: "user", content }],
      }),
    approve: (answer = {}) => verdict(true, answer),
    decline: (answer = {}) => verdict(false, answer),
    answer: (payload, target = {}) => resume(target, { status: "resolved", payload }),
    cancel: (target = {}) => resume(target, { status: "cancelled" }),
    async advance(ms) {
      await clock.advance(ms, () => engine.idle());
      return run();
    },
    async restart(next = workflow) {
      await engine.close({ runsMs: 0 });
      workflow = next;
      engine = await start();
    },
    close: () => engine.close({ runsMs: 0 }),
  };
}

function onlyInterrupt(last: RunResult | undefined): Interrupt {
  const [first, second] = last?.interrupts ?? [];
  if (second) throw new Error("Several interrupts are open. Say which to answer with { interrupt }.");
  if (first) return first;
  if (last?.error)
    throw new Error(`No interrupt is open: the run failed with ${last.error.code}. See errors.`);
  if (last?.state.$machine?.waiting)
    throw new Error("The open approval is up to other people. Answer it with engine.inbox.answer.");
  throw new Error("No interrupt is open.");
}
