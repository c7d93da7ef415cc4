import type { Message } from "@ag-ui/core";
import type { RunInfo } from "../actors/leaf.js";
import { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, type JsonObject } from "../json/json.js";
import type { Ending, Follower } from "../protocol/follower.js";
import type { ThreadStatus } from "../store/store.js";
import { Meter } from "./budget.js";
import { type Checkpoint, FORMAT, type Stall } from "./checkpoint.js";
import { deliver } from "./deliver.js";
import type { Intake, Visit } from "./intake.js";
import { JobQueue } from "./job-queue.js";
import { judgeFault } from "./judge-fault.js";
import { Mail } from "./mail.js";
import { Narrator } from "./narrator.js";
import type { OpenThread } from "./open-thread.js";
import { PauseCalls } from "./pause-calls.js";
import { describe, isFrontendCall } from "./questions.js";
import type { Services } from "./services.js";
import { Work } from "./work.js";

/** How a run left its thread. */
interface Result {
  status: ThreadStatus;
  stall?: Stall;
  error?: WaystateError;
}

/** Drives one thread until nothing can move without the outside world. */
export class Run {
  readonly id: string;
  readonly open: OpenThread;
  /** The request that started it. A timer or a recovery has none. */
  readonly starter: Visit | undefined;
  /** Whether it has been told to stop. */
  halting = false;
  readonly #services: Services;
  readonly #jobs: JobQueue;
  readonly #narrator: Narrator;
  readonly #work: Work;
  readonly #mail: Mail;
  readonly #pauseCalls: PauseCalls;
  readonly #meter: Meter;
  readonly #followers: Follower[] = [];
  /** Why the thread stopped short before this run. */
  readonly #stall: Stall | undefined;
  readonly #wasFinished: boolean;
  #halt?: "cancel" | "shutdown";
  #accepting = true;
  #mustFlush = false;
  #started = false;

  constructor(services: Services, open: OpenThread, starter?: Visit) {
    const { thread, stage, owner } = open;
    this.id = starter?.request.runId ?? services.newId();
    this.open = open;
    this.starter = starter;
    this.#services = services;
    this.#stall = thread.checkpoint?.stall;
    this.#wasFinished = thread.checkpoint?.status === "finished";
    stage.enter(this.id);

    const forwardedProps = starter?.request.forwardedProps;
    const run: RunInfo = { identity: owner, threadId: thread.key.threadId, runId: this.id, forwardedProps };
    this.#jobs = new JobQueue(services.clock);
    this.#narrator = new Narrator(stage.view, thread, services.newId);
    this.#pauseCalls = new PauseCalls(open, this.#narrator);
    this.#meter = new Meter({ ...services.budget, ...open.workflow.options.budget }, services.clock.now());
    this.#mail = new Mail(open, run, this.#narrator);
    this.#work = new Work(open, {
      run,
      request: starter?.request,
      meter: this.#meter,
      onDropped: (err) => services.logger.error({ err }, "A tool's update threw"),
      narrator: this.#narrator,
      stall: this.#stall,
      enqueue: (job) => this.#jobs.push(job),
      onAnswered: (position) => this.#mail.answered(position),
    });
    stage.onStimulus = (stimulus) => this.#jobs.push(() => stage.deliver(stimulus));
    stage.onHappenings = (happenings) => this.#narrator.tell(happenings);
  }

  /** False once the run has begun its last commit. */
  get accepting(): boolean {
    return this.#accepting;
  }

  /** Whether a client knows this run by that id. One that has joined it has an id of its own for it. */
  goesBy(runId: string): boolean {
    return this.id === runId || this.#followers.some((follower) => follower.runId === runId);
  }

  /** Delivers a request. Its stream opens after the commit that holds what it brought. */
  join(intake: Intake, follower: Follower, history?: Message[]): void {
    this.open.thread.claim(intake.receipts);
    this.#followers.push(follower);
    const attach = (): void =>
      this.#narrator.outbox.afterCommit(() => this.#narrator.writer.attach(follower, history));
    if (follower === this.starter?.follower) attach();
    this.#jobs.push(async () => {
      if (follower !== this.starter?.follower) attach();
      if (intake.replies.length > 0) this.#mustFlush = true;
      await deliver(intake, follower, {
        ...this.open,
        work: this.#work,
        mail: this.#mail,
        narrator: this.#narrator,
        pauseCalls: this.#pauseCalls,
        stall: this.#stall,
      });
    });
  }

  /** Model calls abort, and running effects finish. After a `"shutdown"`, the next start continues the run. */
  halt(reason: "cancel" | "shutdown"): void {
    this.halting = true;
    this.#jobs.push(() => {
      if (this.open.stage.frozen || this.#isAtRest()) return;
      this.#halt = reason;
      this.open.stage.freeze();
    });
  }

  /** Resolves with the function that ends every follower's stream. Call it once the thread is free. */
  async drive(onCommit: () => void): Promise<{ finish: () => void; broken?: WaystateError }> {
    const { stage } = this.open;
    try {
      const ending = await this.#ending(await this.#loop(onCommit));
      return { finish: () => this.#finish(ending) };
    } catch (cause) {
      const broken = WaystateError.from(
        cause,
        "STORE_FAILED",
        "The thread could not be saved. It continues from its last commit.",
      );
      this.#log(broken);
      stage.freeze();
      await this.#drain();
      return { finish: () => this.#followers.forEach((follower) => follower.abort(broken)), broken };
    } finally {
      stage.freeze();
    }
  }

  async #loop(onCommit: () => void): Promise<Result> {
    const { stage, thread, questions } = this.open;
    this.#resume();
    for (;;) {
      await this.#jobs.runQueued();
      stage.fireDueTimers();
      while (questions.unasked.length > 0) await questions.ask();
      this.#pauseCalls.sync();
      const overspent = this.#meter.check(this.#services.clock.now(), stage.transitions);
      if (overspent && !stage.frozen && !this.#isAtRest()) stage.fail(overspent);
      this.#work.prune({ keepText: this.#halt === "cancel" });
      if (this.#isAtRest() && this.#mail.unread.length > 0 && !stage.frozen) {
        await this.#mail.offerAgain(this.#restingStatus());
        continue;
      }

      const result = this.#isAtRest() ? this.#conclude() : undefined;
      const starting = this.#work.plan();
      // A machine that cannot even start leaves no thread behind.
      if (result?.error && !thread.checkpoint && !this.#started) return result;
      await this.#commit(
        result,
        starting.some(({ traits, input }) => traits.leaf.effect || !traits.leaf.repeatable(input)),
      );
      this.#narrator.outbox.release();
      onCommit();
      if (result) return result;
      this.#work.start(starting);
      await this.#jobs.wait(
        stage.frozen ? undefined : Math.min(stage.nextDueAt ?? Infinity, this.#meter.deadline),
      );
    }
  }

  /** Picks up where the thread was. What a cancel or a failure left stays dormant until input releases it. */
  #resume(): void {
    const { stage, ledger } = this.open;
    this.#started = stage.start();
    ledger.redeliver();
    const stall = this.#stall;
    if (stall && !((stall.retryAt ?? Infinity) <= this.#services.clock.now())) this.#work.hold(stall.dormant);
  }

  #isAtRest(): boolean {
    const { stage, questions } = this.open;
    const { clock, keepOpenMs } = this.#services;
    if (!this.#jobs.empty || this.#work.running || this.#work.ready.length > 0) return false;
    const now = clock.now();
    return !stage.busyUntil(
      questions.open.length > 0 || now >= this.#meter.halfTime ? now : now + keepOpenMs,
    );
  }

  #restingStatus(): ThreadStatus {
    if (this.#stall && this.#work.dormant.length > 0) return this.#stall.status;
    return this.open.stage.finished ? "finished" : "waiting";
  }

  #conclude(): Result {
    const { stage, ledger } = this.open;
    this.#accepting = false;
    stage.recheck();
    if (stage.fault) {
      const now = this.starter ? undefined : this.#services.clock.now();
      const { stall, error } = judgeFault(stage.fault, ledger, this.#stall, now);
      this.#log(error);
      return { status: stall.status, stall, error };
    }
    if (this.#halt === "cancel") return { status: "parked", stall: { status: "parked" } };
    if (this.#halt === "shutdown") {
      const error = new WaystateError(
        "ENGINE_CLOSED",
        "The server is stopping. The run continues when it is back.",
      );
      return { status: "running", stall: this.#liveStall(), error };
    }
    const { dormant: _, ...stall } = this.#liveStall() ?? { status: undefined };
    return { status: this.#restingStatus(), stall: stall.status && stall };
  }

  /** The earlier stall, for as long as some of its work is dormant. */
  #liveStall(): Stall | undefined {
    const dormant = this.#work.dormant.map((leaf) => leaf.id);
    return this.#stall && dormant.length > 0 ? { ...this.#stall, dormant } : undefined;
  }

  #commit(result: Result | undefined, precedesEffect: boolean): Promise<void> {
    const { thread, stage, ledger, questions, owner } = this.open;
    const { status, stall } = result ?? { status: "running", stall: this.#liveStall() };
    const checkpoint: Checkpoint = {
      format: FORMAT,
      roles: owner.roles,
      runId: this.id,
      status,
      tree: stage.record,
      ledger: ledger.capture(),
      questions: questions.capture(),
      unread: this.#mail.unread,
      messages: thread.transcript.length,
      activities: this.#narrator.activities,
      stall,
    };
    const flush = this.#mustFlush || precedesEffect || result !== undefined;
    this.#mustFlush = false;
    return thread.commit(checkpoint, {
      wakeAt: wakeTime(checkpoint),
      flush,
      describe: (id) => {
        const open = questions.find(id);
        return open && !isFrontendCall(open.question) ? describe(open) : undefined;
      },
    });
  }

  /** Once commits fail, effects that are running must still end before anything else takes the thread. */
  async #drain(): Promise<void> {
    this.#accepting = false;
    for (this.#work.prune({ keepText: false }); this.#work.running; await this.#jobs.runQueued()) {
      await this.#jobs.wait(undefined);
    }
  }

  async #ending({ status, error }: Result): Promise<Ending> {
    const { workflow, thread, stage, questions } = this.open;
    const watched = this.#followers.some((follower) => !follower.gone);
    const wantsMessages = watched && thread.checkpoint && workflow.options.emitMessagesSnapshot !== false;
    const justFinished = status === "finished" && (!this.#wasFinished || this.#mail.restarted);
    return {
      ...(status === "held" ? { interrupts: [] } : questions.pending),
      messages: wantsMessages ? await thread.transcript.forClient() : undefined,
      cancelled: this.#halt === "cancel",
      error,
      result: justFinished ? cloneJson((stage.record.root.snapshot as JsonObject).output) : undefined,
      usage: this.#narrator.usage.entries,
    };
  }

  #finish(ending: Ending): void {
    this.#narrator.writer.close(ending);
    for (const follower of this.#followers) follower.finish(ending);
  }

  #log(error: WaystateError): void {
    const { workflow, threadId } = this.open.thread.key;
    this.#services.logger.error(
      { workflow, threadId, runId: this.id, code: error.code, err: error },
      "A run failed",
    );
  }
}

/** When a thread next needs a run without being asked. A live run keeps its own timers. */
export function wakeTime({ status, tree, stall }: Checkpoint): number | undefined {
  if (status === "running" || status === "held") return undefined;
  const time = Math.min(tree.timers[0]?.dueAt ?? Infinity, stall?.retryAt ?? Infinity);
  return time === Infinity ? undefined : time;
}
