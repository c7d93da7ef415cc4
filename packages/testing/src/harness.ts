import { randomUUID } from "node:crypto";
import type { ResumeEntry, RunAgentInput } from "@ag-ui/core";
import { createEngine, type Engine, memoryStore, type Workflow } from "@waystate/core";
import {
  checkOptions,
  ENGINE_OPTIONS,
  invalidOption,
  is,
  queuesNamedBy,
  type Rules,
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
  const start = (): Promise<Engine> =>
    createEngine({
      ...rest,
      queues: { ...queuesNamedBy([workflow]), ...rest.queues },
      keepOpenMs,
      logger: rest.logger ?? logger,
      workflows: [workflow],
      store,
      clock: time,
    });
  let engine = await start();
  let last: RunResult | undefined;

  async function run(request: Partial<RunAgentInput> = {}): Promise<RunResult> {
    const input = { threadId, runId: randomUUID(), protocolVersion: "1.0", messages: [], ...request };
    last = await collectRun(engine.run({ workflow, input, identity }));
    return last;
  }

  async function resume(
    method: string,
    target: Target,
    entry: Pick<ResumeEntry, "status" | "payload">,
  ): Promise<RunResult> {
    checkOptions(method, target, TARGET, invalidOption);
    const { interrupt, as } = target;
    const named = typeof interrupt === "string" ? interrupt : interrupt?.id;
    if (!as) return run({ resume: [{ interruptId: named ?? onlyInterrupt(last), ...entry }] });
    const interruptId = named ?? (await onlyInInbox(engine, { workflow, identity, threadId }, as));
    await engine.inbox.answer({ identity: as, interruptId, ...entry });
    return run();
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
    async advance(ms) {
      await time.advance(ms, () => engine.idle());
      return run();
    },
    async restart<Next extends Workflow>(next?: Next) {
      await engine.close({ runsMs: 0 });
      workflow = next ?? workflow;
      engine = await start();
      return thread as unknown as Harness<Next>;
    },
    close: () => engine.close({ runsMs: 0 }),
  };
  return thread;
}
