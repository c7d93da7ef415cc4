import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "@ag-ui/core";
import { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, isRecord, type JsonObject } from "../json/json.js";
import { type ThreadKey, threadName } from "../store/store.js";
import { pickFields } from "../workflow/editable.js";
import { machineInput } from "../workflow/machine-input.js";
import { sharedStateOf } from "../workflow/shared-state.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Checkpoint } from "./checkpoint.js";
import { hydrate } from "./hydrate.js";
import { openingMessage } from "./intake-messages.js";
import { bringsInput, type Intake, readIntake, type Visit } from "./intake.js";
import { KeyedMutex } from "./keyed-mutex.js";
import { type LiveRun, LiveRuns } from "./live-runs.js";
import { type OpenThread, openThread } from "./open-thread.js";
import { Run, wakeTime } from "./run.js";
import type { Services } from "./services.js";
import { Thread } from "./thread.js";

/** A client's Stop and its next message travel on two connections, and may arrive in either order. */
const STOP_GRACE_MS = 200;

/** Something to wait for, outside the thread's lock, before trying again. */
type Retry = { after: Promise<unknown> } | undefined;

/** Decides what each request or wake-up does to its thread. One at a time is decided per thread. */
export class Dispatcher {
  readonly #services: Services;
  readonly #runs: LiveRuns;
  readonly #mutex = new KeyedMutex();
  #closed = false;

  constructor(services: Services, onBroken: (key: ThreadKey) => void) {
    this.#services = services;
    this.#runs = new LiveRuns(onBroken);
  }

  /** Resolves once the visit's stream is in a run's hands, or finished. */
  async admit(workflow: Workflow, key: ThreadKey, visit: Visit): Promise<void> {
    for (let patient = true; ; patient = false) {
      const retry = await this.#mutex.run(threadName(key), async (): Promise<Retry> => {
        if (this.#closed)
          throw new WaystateError("ENGINE_CLOSED", "The server is stopping. Try again shortly.");
        const live = this.#runs.get(key);
        if (live) return this.#admitToLive(live, visit, patient);
        await this.#admitToIdle(workflow, await Thread.load(this.#services, key), visit);
        return undefined;
      });
      if (!retry) return;
      await retry.after;
    }
  }

  /** Starts a run with no client if the thread needs one. Resolves after that run's first commit. */
  async wake(workflow: Workflow, key: ThreadKey): Promise<void> {
    const live = await this.#mutex.run(threadName(key), async () => {
      if (this.#closed || this.#runs.get(key)) return undefined;
      const thread = await Thread.load(this.#services, key);
      if (!thread.checkpoint || !this.#isDue(thread.checkpoint)) return undefined;
      return this.#runs.start(new Run(this.#services, openThread(this.#services, workflow, thread)));
    });
    await live?.committed;
  }

  /** Parks the thread if `runId` is its live run, and returns whether it was. A later run is left alone. */
  cancel(key: ThreadKey, runId: string): Promise<boolean> {
    return this.#mutex.run(threadName(key), async () => {
      const run = this.#runs.get(key)?.run;
      if (!run?.accepting || !run.goesBy(runId)) return false;
      run.halt("cancel");
      return true;
    });
  }

  /** Resolves when no request is being admitted and no run is live. */
  async idle(): Promise<void> {
    for (
      let busy;
      (busy = [...this.#mutex.pending, ...this.#runs.all.map((live) => live.ended)]).length > 0;
    ) {
      await Promise.all(busy);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#mutex.pending);
    for (const { run } of this.#runs.all) run.halt("shutdown");
    await this.idle();
  }

  async #admitToLive({ run, ended }: LiveRun, visit: Visit, patient: boolean): Promise<Retry> {
    const { thread, workflow } = run.open;
    const intake = await readIntake(visit, workflow, run.open, this.#services);
    const history = await thread.transcript.history();
    if (!run.accepting || (run.halting && bringsInput(intake))) return { after: ended };

    // A refusal would strand a client that has sent an answer, so its message waits its turn instead.
    if (intake.messages.length > 0 && !visit.request.resume?.length) {
      const starter = run.starter?.follower;
      if (starter?.gone) {
        run.halt("cancel");
        return { after: ended };
      }
      if (starter && patient) return { after: Promise.race([starter.events.closed, sleep(STOP_GRACE_MS)]) };
      throw new WaystateError(
        "THREAD_BUSY",
        "This thread has a run under way. Wait for it to end, or stop it first.",
      );
    }
    if (!bringsInput(intake)) intake.receipts = [];
    this.#join(run, intake, visit, [...history, ...intake.messages]);
    return undefined;
  }

  async #admitToIdle(workflow: Workflow, thread: Thread, visit: Visit): Promise<void> {
    const { checkpoint } = thread;
    if (!checkpoint) return this.#admitToNew(workflow, thread, visit);
    const open = openThread(this.#services, workflow, thread);
    const intake = await readIntake(visit, workflow, open, this.#services);
    if (workflow.options.transcript === "client" && intake.history.length > 0)
      thread.transcript.clientHistory = intake.history;
    const held = checkpoint.status === "held";
    if (!held && (bringsInput(intake) || (intake.resent && checkpoint.stall)))
      return this.#start(open, intake, visit);

    if (!held && this.#isDue(checkpoint)) {
      const history = await thread.transcript.history();
      const run = new Run(this.#services, open);
      this.#join(run, { ...intake, receipts: [] }, visit, history);
      return void this.#runs.start(run);
    }
    for (const remark of intake.remarks) remark(visit.follower);
    await hydrate(open, visit.follower, { refused: held && (bringsInput(intake) || intake.resent) });
  }

  async #admitToNew(workflow: Workflow, thread: Thread, visit: Visit): Promise<void> {
    const { request, identity, follower } = visit;
    const intake = await readIntake(visit, workflow, undefined, this.#services);
    const message = openingMessage(intake.history);
    if (!message && request.forwardedProps?.input === undefined) {
      for (const remark of intake.remarks) remark(follower);
      // With no thread there is nothing newer, so the client keeps what it has.
      const { fields, defaults } = sharedStateOf(workflow).editable;
      follower.open({
        ...defaults,
        ...(pickFields(isRecord(request.state) ? request.state : {}, fields) as JsonObject),
      });
      return follower.finish({ interrupts: [], messages: request.messages.length === 0 ? [] : undefined });
    }
    const { threadId, runId, forwardedProps } = request;
    let open: OpenThread;
    try {
      const input = await machineInput(workflow, { identity, threadId, runId, forwardedProps }, message);
      open = openThread(this.#services, workflow, thread, {
        input,
        seed: cloneJson(intake.edit ?? {}),
        runId,
        roles: identity.roles,
      });
    } catch (cause) {
      throw WaystateError.from(cause, "WORKFLOW_FAILED", "The workflow could not start.");
    }
    for (const earlier of intake.history) thread.transcript.append({ message: earlier, sent: true });
    this.#start(open, intake, visit);
  }

  #start(open: OpenThread, intake: Intake, visit: Visit): void {
    const run = new Run(this.#services, open, visit);
    this.#join(run, intake, visit);
    this.#runs.start(run);
  }

  #join(run: Run, intake: Intake, { follower }: Visit, history?: Message[]): void {
    for (const remark of intake.remarks) remark(follower);
    run.join(intake, follower, history);
  }

  /** A thread that is stored as running, with no run here, has lost its run. */
  #isDue(checkpoint: Checkpoint): boolean {
    return (
      checkpoint.status === "running" || (wakeTime(checkpoint) ?? Infinity) <= this.#services.clock.now()
    );
  }
}
