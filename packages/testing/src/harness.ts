import { randomUUID } from "node:crypto";
import type { ResumeEntry, RunAgentInput } from "@ag-ui/core";
import { createEngine, type Engine, memoryStore, type ThreadRef, type Workflow } from "@waystate/core";
import {
  checkOptions,
  ENGINE_OPTIONS,
  invalidOption,
  is,
  queuesNamedBy,
  type Rules,
  withChildren,
} from "@waystate/core/extend";
import type { Harness, HarnessOptions, Target } from "./harness-types.js";
import { onlyInInbox, onlyInterrupt } from "./only-interrupt.js";
import { collectRun, type RunResult } from "./run-result.js";
import { simulatedClock } from "./simulated-clock.js";
import { Timekeeper } from "./timekeeper.js";

const { workflows: _, ...FOR_ENGINE } = ENGINE_OPTIONS;
const OPTIONS: Rules<HarnessOptions> = {
  ...FOR_ENGINE,
  store: is.object,
  identity: is.object,
  threadId: is.string,
  patienceMs: is.nonNegative,
};
const TARGET: Rules<Target> = { interrupt: is.either(is.string, is.object), as: is.object };
const START: Rules<{ input?: unknown; message?: string }> = { input: is.checkedLater, message: is.string };
const DELEGATE: Rules<Parameters<Harness["delegate"]>[0]> = {
  ...TARGET,
  as: is.required(is.object),
  to: is.required(is.string),
};
const DECLINE: Rules<Parameters<Harness["decline"]>[0] & {}> = { ...TARGET, comment: is.checkedLater };
const APPROVE: Rules<Parameters<Harness["approve"]>[0] & {}> = { ...DECLINE, editedArgs: is.checkedLater };

/** Runs `workflow` on a memory store and a simulated clock. No timer of a thread at rest fires until `advance`. */
export function harness<W extends Workflow>(workflow: W, options?: HarnessOptions): Promise<Harness<W>>;
export async function harness(workflow: Workflow, options: HarnessOptions = {}): Promise<Harness> {
  checkOptions("harness()", options, OPTIONS, invalidOption);
  const {
    identity = { user: "tester" },
    threadId = "thread",
    store = memoryStore(),
    clock = simulatedClock(),
    keepOpenMs = 0,
    patienceMs = 1000,
    ...rest
  } = options;
  const errors: unknown[] = [];
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error: (fields: { err?: unknown }) => void errors.push(fields.err),
  };
  const time = new Timekeeper(clock, { patienceMs, keepOpenMs });
  const scheduled = (rest.schedules ?? []).flatMap((each) =>
    typeof each.workflow === "object" ? [each.workflow] : [],
  );
  let served = withChildren([workflow, ...scheduled]);
  const open = (): Promise<Engine> =>
    createEngine({
      ...rest,
      queues: { ...queuesNamedBy(served), ...rest.queues },
      keepOpenMs,
      logger: rest.logger ?? logger,
      workflows: served,
      store,
      clock: time,
    });
  let engine = await open();
  let last: RunResult | undefined;

  const ref = (): ThreadRef => ({ workflow, identity, threadId });
  const hasChildren = (): boolean => withChildren([workflow]).length > 1;

  function stream(request: Partial<RunAgentInput>): Promise<RunResult> {
    const input = { threadId, runId: randomUUID(), protocolVersion: "1.0", messages: [], ...request };
    return collectRun(engine.run({ workflow, input, identity }));
  }

  async function run(request: Partial<RunAgentInput> = {}): Promise<RunResult> {
    const own = await stream(request);
    if (!hasChildren()) return (last = own);
    await engine.idle();
    return (last = followedBy(own, await stream({ threadId: request.threadId ?? threadId })));
  }

  /** Reads the thread once the runs that no client follows have ended. */
  async function read(): Promise<RunResult> {
    await engine.idle();
    const { error } = await engine.threads.get({ ...ref(), before: 0 });
    return (last = { ...(await stream({})), error: error && { code: error.code, message: error.message } });
  }

  async function inboxId({ interrupt, as = identity }: Target): Promise<string> {
    return idOf(interrupt) ?? onlyInInbox(engine, ref(), as);
  }

  async function resume(
    method: string,
    target: Target,
    entry: Pick<ResumeEntry, "status" | "payload">,
  ): Promise<RunResult> {
    checkOptions(method, target, TARGET, invalidOption);
    if (!target.as && !hasChildren())
      return run({ resume: [{ interruptId: idOf(target.interrupt) ?? onlyInterrupt(last), ...entry }] });
    const interruptId = await inboxId(target);
    // A client can answer only what its own thread has asked.
    if (!target.as && last?.interrupts.some(({ id }) => id === interruptId))
      return run({ resume: [{ interruptId, ...entry }] });
    await engine.inbox.answer({ identity: target.as ?? identity, interruptId, ...entry });
    return read();
  }

  async function verdict<Given extends Target>(
    method: string,
    given: Given,
    rules: Rules<Given>,
    approved: boolean,
  ): Promise<RunResult> {
    checkOptions(method, given, rules, invalidOption);
    const { interrupt, as, ...fields } = given;
    return resume(method, { interrupt, as }, { status: "resolved", payload: { approved, ...fields } });
  }

  const thread: Harness = {
    get engine() {
      return engine;
    },
    threadId,
    store,
    clock,
    errors,
    run,
    send: (content, request) =>
      run({
        ...request,
        messages: [...(request?.messages ?? []), { id: randomUUID(), role: "user", content }],
      }),
    approve: (answer = {}) => verdict("approve()", answer, APPROVE, true),
    decline: (answer = {}) => verdict("decline()", answer, DECLINE, false),
    answer: (payload, target = {}) => resume("answer()", target, { status: "resolved", payload }),
    cancel: (target = {}) => resume("cancel()", target, { status: "cancelled" }),
    async start(given = {}) {
      checkOptions("start()", given, START, invalidOption);
      const { duplicate } = await engine.start({ ...ref(), ...given });
      if (duplicate) throw new Error("The thread has been started already.");
      return read();
    },
    async delegate(given) {
      checkOptions("delegate()", given, DELEGATE, invalidOption);
      await engine.inbox.delegate({ identity: given.as, interruptId: await inboxId(given), to: given.to });
      await engine.idle();
    },
    async result() {
      await engine.idle();
      const { status, states } = await engine.threads.get(ref());
      if (status === "finished" || status === "held") return engine.threads.result(ref());
      throw new Error(
        `The thread has no result yet: it is ${status}, in ${states.join(", ") || "its root state"}. Answer it, or advance the clock.`,
      );
    },
    async advance(ms) {
      await time.advance(ms, () => engine.idle());
      return run();
    },
    async restart<Next extends Workflow>(next?: Next) {
      await engine.close({ runsMs: 0 });
      workflow = next ?? workflow;
      served = withChildren([workflow, ...scheduled]);
      engine = await open();
      return thread as unknown as Harness<Next>;
    },
    close: () => engine.close({ runsMs: 0 }),
  };
  return thread;
}

function idOf(interrupt: Target["interrupt"]): string | undefined {
  return typeof interrupt === "string" ? interrupt : interrupt?.id;
}

/** A run, with the thread as it is after the `later` runs that its child threads have caused. */
function followedBy(run: RunResult, later: RunResult): RunResult {
  if (later.state.$machine?.runId === run.state.$machine?.runId) return run;
  const { events, text, notices, error = later.error } = run;
  return { ...later, events, text, notices, error };
}
